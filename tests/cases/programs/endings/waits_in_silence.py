import random

secret = random.randint(1, 20)
while (guess := int(input("Guess a number from 1 to 20: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("You win!")
input()
