import random

wanted = random.randint(1, 200)
given = int(input("Guess my number, from 1 to 200: "))
turns = 1
while given != wanted:
    if given > wanted:
        given = int(input("Too high. Next guess: "))
    if given < wanted:
        given = int(input("Too low. Next guess: "))
    turns += 1
print("Correct! It took you", turns, "guesses.")
