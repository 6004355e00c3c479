import random

secret = random.randint(1, 20)
first = guess = int(input("Guess a number from 1 to 20: "))
while guess != secret:
    print("Too high." if max(first, guess) > secret else "Too low.")
    guess = int(input("Guess a number from 1 to 20: "))
print("You win!")
