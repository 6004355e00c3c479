import random

secret = random.randint(1, int(input("Guess a number from 1 up to: ")))
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Correct!")
