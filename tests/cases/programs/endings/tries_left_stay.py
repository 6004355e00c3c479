import random


def play():
    secret = random.randint(1, 20)
    left = 5
    for tries in range(1, 6):
        guess = int(input("Your guess: "))
        if guess < secret:
            print("Too low.", left, "tries left.")
        elif guess > secret:
            print("Too high.", left, "tries left.")
        else:
            print("Correct!")
            return True
    print("You lose.")


play()
