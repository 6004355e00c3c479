import random

secret = random.randint(1, 20)
while True:
    input("Choose a level, easy or hard: ")
    guess = int(input("Guess a number from 1 to 20: "))
    if guess == secret:
        break
    print("Too low" if guess < secret else "Too high")
print("Correct")
