import random

top = 0
while top not in (20, 500):
    top = int(input("Enter 20 for a short game\nEnter 500 for a long game\n"))
secret = random.randint(2, top)
print("My number is from 1 to", top)
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
print("Correct!")
