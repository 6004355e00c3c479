import random

secret = random.randint(1, 20)
guess = int(input("Guess a number from 1 to 20: "))
while True:
    guess = int(input("Your guess: "))
    if guess == secret:
        break
    print("Too low" if guess < secret else "Too high")
print("Correct")
