import random

value = random.randint(1, 25)
print("There is a number between 1 and 25 in my head.")
while True:
    shot = int(input("What do you think it is? "))
    if value > shot:
        print("Your guess is too high.")
    elif value < shot:
        print("Your guess is too low.")
    else:
        print("You got it, well played.")
        break
