import random


def play():
    secret = random.randint(1, 20)
    while (guess := int(input("Pick a number from 1 to 20: "))) != secret:
        print("Too low." if guess < secret else "Too high.")
    print("You win!")


while True:
    play()
    if input("Play again? (y/n) ") != "y":
        break
    play()
