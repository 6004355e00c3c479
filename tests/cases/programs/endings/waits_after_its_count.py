import random

secret = random.randint(1, 20)
count = 1
while (guess := int(input("Your guess: "))) != secret:
    count += 1
    print("Too low." if guess < secret else "Too high.")
print("Correct!")
print("You needed", count, "guesses")
input()
