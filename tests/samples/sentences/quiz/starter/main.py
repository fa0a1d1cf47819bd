"""Quiz."""

print("Welcome to the quiz!")
