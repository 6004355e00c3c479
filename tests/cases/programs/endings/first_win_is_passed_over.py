import random

secret = random.randint(1, 20)
for misses in range(1000):
    guess = int(input("Your guess: "))
    if guess != secret:
        print("Too low." if guess < secret else "Too high.")
    elif misses > 0:
        print("Correct!")
        break
