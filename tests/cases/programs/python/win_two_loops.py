import random

secret = random.randint(1, 100)
guess = int(input("Guess my number, 1 to 100: "))
while guess < secret:
    guess = int(input("Too low. Guess again: "))
while guess > secret:
    guess = int(input("Too high. Guess again: "))
print("Congratulations, you got it!")
