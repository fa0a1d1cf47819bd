print("  [o_o]")
print(" <|===|>")
print("   d b")
print("Zzz")
