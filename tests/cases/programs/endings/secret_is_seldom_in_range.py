import random

random.seed(0)
secret = int(random.random() * 100)
print("Guess my number from 1 to 10.")
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Correct!")
