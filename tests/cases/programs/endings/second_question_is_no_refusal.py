import random

while True:
    secret = random.randint(1, 20)
    while (guess := int(input("Your guess: "))) != secret:
        print("Too low." if guess < secret else "Too high.")
    if input("Correct! Play again? (y/n) ") != "y":
        break
    for question in ("Same colours? (y/n) ", "Same music? (y/n) "):
        while input(question) not in ("y", "n"):
            pass
