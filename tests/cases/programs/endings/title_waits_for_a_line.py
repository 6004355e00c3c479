import random

input("I have a number from 1 to 20. Can you guess it? ")
secret = random.randint(1, 20)
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Correct!")
