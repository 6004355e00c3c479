import random

hidden = random.randint(1, 100)
choice = "y"
while choice == "y":
    print("New game! The number is between 1 and 100.")
    tries = 0
    guess = None
    while guess != hidden:
        guess = int(input("Guess: "))
        tries += 1
        if guess < hidden:
            print("You are too low.")
        elif guess > hidden:
            print("You are too high.")
    print(f"Correct after {tries} tries.")
    choice = input("Play again? (y/n): ").lower()
