import random

code = random.randint(1, 20)
steps = 0
print("The safe opens with a number between 1 and 20.")
while True:
    dial = int(input("Turn the dial to: "))
    steps += 1
    if dial < code:
        print("Too low, it stays shut.")
    elif dial > code:
        print("Too high, it stays shut.")
    else:
        print("Open after " + steps + " tries!")
        break
