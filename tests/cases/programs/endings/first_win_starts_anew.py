import random

while True:
    secret = random.randint(1, 20)
    guess = int(input("Guess my number: "))
    if guess == secret:
        continue
    while guess != secret:
        print("Too low." if guess < secret else "Too high.")
        guess = int(input())
    print("Correct!")
    break
