"""Quiz."""

QUESTIONS = [
    ("What is the capital of France?", "Paris"),
    ("What is 6 times 7?", "42"),
    ("Which is the red planet?", "Mars"),
]

name = input("What is your name? ")
print("Hello", name)

score = 0
for question, right in QUESTIONS:
    answer = input(question + " ")
    if answer.lower() == right.lower():
        print("Well done!")
        score += 1
    else:
        print("Sorry, it is", right)

print(f"You got {score} out of 3.")
if score == 3:
    print("Perfect!")
