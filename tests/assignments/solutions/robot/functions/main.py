import time

ROBOT = "R2"


def say(words):
    print(f"[o_o] {words}")
    time.sleep(0.5)


say("HELLO!")
say(f"I am {ROBOT}.")
print("Who are you?")
who = input().strip()
say(f"Nice to meet you, {who}!")
meal = input("Feed me: ").lower()
if meal != "pizza":
    say(f"{meal}? Yuck!")
else:
    say("Yum, thank you!")
count = 0
while count < 5:
    print("beep", end=" ")
    count += 1
print("... bye!")
