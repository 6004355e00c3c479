import random

secret = random.randrange(1, int(input("Enter the upper bound: ")))
for tries in range(1, 7):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low." if guess < secret else "Too high.")
else:
    print("You lose.")
