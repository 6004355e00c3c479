import random

x = random.randint(1, 25)
print("I chose a number between 1 and 25.")
more = "y"
while more == "y":
    g = int(input("Your number: "))
    if g == x:
        print("That's the one, you win!")
        break
    elif g > x:
        print("Yours is too high.")
    else:
        print("Yours is too low.")
    more = input("Go on? (y/n) ")
else:
    print("Pity. It was", x)
