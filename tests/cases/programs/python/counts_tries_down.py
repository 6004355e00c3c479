import random

wanted = random.randint(1, 200)
tries = 9
while tries > 0:
    given = int(input("Guess my number, from 1 to 200: "))
    tries -= 1
    if given == wanted:
        print("Correct! Tries:", tries)
        break
    print("Too low." if given < wanted else "Too high.")
