import random

goal = random.randint(1, 15)
wrong = 0
print("Which number between 1 and 15 do I have in mind?")
while (said := int(input("> "))) != goal:
    wrong += 1
    print("Go higher." if said < goal else "Go lower.")
print("Correct! You made {} wrong guesses.".format(wrong))
input("Hit Enter to close this window.")
