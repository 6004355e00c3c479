import random

LIMIT = 50
answer = random.randint(1, LIMIT)
print("Hello and welcome.")
print("The answer is between 1 and " + LIMIT)
while (guess := int(input("Guess: "))) != answer:
    print("Too low" if guess < answer else "Too high")
print("That's it!")
