print("  [o_o]")
print(" <|===|>")
print("   d b")
print("Hello")

# A variable keeps something under a name.
robot = "Sparky"
print("I am", robot)

name = input("What is your name? ")
print("Nice to meet you", name)

# The lines with four spaces belong to the if, or to the else, above them.
food = input("What can I eat? ")
if food == "pizza":
    print("Yum")
    print("Thank you")
else:
    print("Yuck")

for beat in range(5):
    print("Beep")
print("Bye")
