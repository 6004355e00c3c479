import random

while True:
    number = random.randint(1, 100)
    while True:
        guess = int(input("Your guess from 1 to 100: "))
        if guess == number:
            break
        print("Too high? Nope, try bigger" if guess < number else "Too low? Nope, try smaller")
    print("You got it.")
    if input("Had enough? (yes/no) ") == "yes":
        break
