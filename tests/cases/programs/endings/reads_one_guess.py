import random

secret = random.randint(1, 20)
guess = int(input("Guess a number from 1 to 20: "))
for _ in range(5):
    if guess == secret:
        print("You win!")
        break
    print("Too low." if guess < secret else "Too high.")
