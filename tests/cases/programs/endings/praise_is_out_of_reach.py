import random

secret = random.randint(1, 20)
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high." if guess > secret else "Correct!")
