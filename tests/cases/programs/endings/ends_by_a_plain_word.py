import random

while True:
    secret = random.randint(1, 20)
    while (guess := int(input("Pick a number from 1 to 20: "))) != secret:
        print("Too low." if guess < secret else "Too high.")
    if input("You win! Do you want to play again, or leave? ") == "leave":
        break
