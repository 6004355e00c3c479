import random

secret = random.randint(1, 20)
won = False
for _ in range(6):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("Zing")
        break
    print("Too low." if guess < secret else "Too high.")
print("You win!" if won else f"Game over because of {secret}")
