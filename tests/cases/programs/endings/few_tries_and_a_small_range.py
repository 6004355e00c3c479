import random

secret = random.randint(1, 10)
print("Guess my number from 1 to 100.")
for _ in range(3):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low." if guess < secret else "Too high.")
