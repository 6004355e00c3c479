import random

while True:
    n = random.randint(1, 20)
    print("I've got a number between 1 and 20.")
    while (g := int(input("Try: "))) != n:
        print("Too high..." if g > n else "Too low...")
    print("You win this one!")
    wish = input("Do you want to play again? (y/n) ")
    if wish == "y" or "Y":
        print("Here we go.")
    else:
        break
