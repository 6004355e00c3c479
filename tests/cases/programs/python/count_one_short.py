import random

secret = random.randint(1, 30)
attempts = 0
guess = int(input("Enter a number between 1 and 30: "))
while guess != secret:
    attempts = attempts + 1
    if guess < secret:
        print("Nope, too low.")
    else:
        print("Nope, too high.")
    guess = int(input("Enter another: "))
print("Well done! You guessed it in", attempts, "attempts.")
