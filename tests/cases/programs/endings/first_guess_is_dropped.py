import random

secret = random.randint(1, 20)
guess = int(input("Guess a number from 1 to 20: "))
while guess != secret:
    guess = int(input("Your guess: "))
    if guess != secret:
        print("Too low." if guess < secret else "Too high.")
print("Correct!")
