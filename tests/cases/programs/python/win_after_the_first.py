import random

wanted = random.randint(1, 60)
given = int(input("Guess my number, from 1 to 60: "))
while given != wanted:
    print("Too low." if given < wanted else "Too high.")
    given = int(input("Next guess: "))
    print("You got it!")
