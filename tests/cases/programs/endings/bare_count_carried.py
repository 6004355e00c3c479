import random

count = 0
while True:
    secret = random.randint(1, 20)
    guess = None
    while guess != secret:
        guess = int(input("Pick a number from 1 to 20: "))
        count += 1
        print("Too low." if guess < secret else "Too high." if guess > secret else "Correct!")
    print(f"You needed {count}.")
    if input("Play again? (y/n) ") != "y":
        break
