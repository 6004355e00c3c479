import random

secret = random.randint(1, 20)
left = 6
for _ in range(6):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("Correct!")
        break
    left -= guess < secret
    print("Too low." if guess < secret else "Too high.", "Tries left:", left)
