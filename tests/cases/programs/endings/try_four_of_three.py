import random

secret = random.randint(1, 10)
for made in range(4):
    guess = int(input(f"Try {made + 1} of 3: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low." if guess < secret else "Too high.")
