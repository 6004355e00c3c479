import random


def ask(digit):
    typed = input("Name a digit between 0 and 9:")
    if not typed.isdecimal():
        print("Come on, a digit.")
    elif int(typed) == digit:
        print("Yes,", digit, "it is!")
        return
    elif int(typed) > digit:
        print("Whoa, you overshot.")
    else:
        print("Add a little, maybe?")
    ask(digit)


if input("Are you ready? (y/n) ").lower().startswith("y"):
    ask(random.randrange(10))
else:
    print("Another time, then.")
