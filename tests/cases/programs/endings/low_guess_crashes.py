import random

secret = random.randint(1, 3)
while (guess := int(input("Your guess: "))) != secret:
    print("Too high." if guess > secret else too_low)
print("Correct!")
