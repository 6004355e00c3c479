import random

month = random.randrange(1, 12)
print("Guess my number between 1 and 12.")
g = int(input("First guess: "))
while g != month:
    if g > month:
        g = int(input("Too high. Once more: "))
    else:
        g = int(input("Too low. Once more: "))
print("Hooray, that is right.")
