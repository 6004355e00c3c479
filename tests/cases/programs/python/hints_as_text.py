import random

wanted = str(random.randint(1, 100))
print("Can you find my number between 1 and 100?")
while True:
    entry = input("Type it here: ")
    if entry == wanted:
        print("You found it!")
        break
    elif entry < wanted:
        print("No, too low.")
    else:
        print("No, too high.")
