import random

secret = random.randint(1, 20)
for tries in range(1, 6):
    guess = int(input("Pick a number from 1 to 20: "))
    if tries == 5:
        print("Game over.")
    if guess == secret:
        print("Correct!")
        break
    print("Too low." if guess < secret else "Too high.")
