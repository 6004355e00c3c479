import random
import sys

secret = random.randint(1, 20)
while True:
    for _ in range(6):
        guess = int(input("Your guess: "))
        if guess == secret:
            print("Correct!")
            sys.exit()
        print("Too low." if guess < secret else "Too high.")
    if input("You lose. Shall we play again? ") != "y":
        break
