import random

secret = random.randint(1, 20)
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
count = 2
print("You won in", count, "tries.")
