import random

bottom = int(input("Smallest possible number? "))
top = int(input("Largest possible number? "))
mine = random.randint(bottom, top)
history = []

while mine not in history:
    history.append(int(input(f"Guess ({bottom}..{top}): ")))
    if history[-1] < mine:
        print("My number is bigger.")
    elif history[-1] > mine:
        print("My number is smaller.")

print(f"Found after {len(history)} guesses.")
