import random

wanted = random.randint(1, 40)
for turn in range(9):
    given = int(input("Guess my number, from 1 to 40: "))
    if given == wanted:
        print("You win!")
        break
    print("Too low." if given < wanted else "Too high.")
print("Sorry, you lose.")
