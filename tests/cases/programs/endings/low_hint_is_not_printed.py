import random

secret = random.randint(1, 20)
while (guess := int(input("Your guess: "))) != secret:
    if guess > secret:
        print("Too high.")
    else:
        hint = "Too low."
print("Correct!")
