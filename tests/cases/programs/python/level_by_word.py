import random

LIVES = {"easy": 8, "hard": 3}

print("~~~ NUMBER HUNT ~~~")
level = ""
while level not in LIVES:
    level = input("Which level, easy or hard? ").lower()
lives = LIVES[level]
target = random.choice(range(1, 31))
print("The target lies between 1 and 30.")

while lives:
    print(f"Lives: {lives}")
    text = input("Shoot: ")
    if not text.isdecimal():
        print("Digits only.")
        continue
    if int(text) == target:
        print(f"Bullseye! The target was {target}.")
        break
    print("Too high." if int(text) > target else "Too low.")
    lives -= 1
if not lives:
    print(f"All lives lost. The target was {target}.")
