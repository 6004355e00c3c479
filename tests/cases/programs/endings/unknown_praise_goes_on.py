import random

secret = random.randint(1, 20)
while True:
    guess = int(input("Pick a number from 1 to 20: "))
    print("Too low" if guess < secret else "Too high" if guess > secret else "Bang on the nose")
