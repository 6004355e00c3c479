import random

number = random.randint(1, 20)
guess = 0
while guess != number:
    guess = int(input("Pick a number from 1 to 20: "))
    if guess < number:
        print("That is too low.")
    if guess > number:
        print("That is too high.")
print("Spot on!")
