import random

answer = "y"
while answer == "y":
    secret = random.randint(1, 20)
    while (guess := int(input("Your guess: "))) != secret:
        print("Too low." if guess < secret else "Too high.")
    answer = input("Correct! Play again? (y/n) ")
    while answer != "y" or answer != "n":
        answer = input("Please type y or n: ")
