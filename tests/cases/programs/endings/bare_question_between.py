import random

secret = random.randint(1, 20)
while (guess := int(input("Pick a number from 1 to 20: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
    if input("Would you like to guess once more? ") != "yes":
        break
else:
    print("You win!")
