import random

secret = random.randint(1, 20)
guess = None
while guess != secret:
    guess = int(input("Pick a number from 1 to 20: "))
    if guess < secret:
        print("Too low.")
    if guess > secret:
        print("Too high.")
    else:
        print("Your pick came out correct.")
print("Bye.")
