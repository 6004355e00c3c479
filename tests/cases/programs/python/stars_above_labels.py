import random

number = random.randint(1, 32)
low = high = won = 0
while not won:
    guess = int(input("Guess from 1 to 32, or -1 to stop: "))
    if guess == -1:
        break
    if guess < number:
        low += 1
        print("That is too low.")
    elif guess > number:
        high += 1
        print("That is too high.")
    else:
        won = 1
        print("Correct!")
print("Guesses:", low + high + won)
print("*" * low)
print("low", low)
print("*" * high)
print("high", high)
