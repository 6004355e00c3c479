import random


def play():
    secret = random.randint(1, 20)
    print("You have 5 tries to guess my number.")
    for tries in range(1, 6):
        guess = int(input("You have 5 tries. Your guess: "))
        if guess < secret:
            print("Too low.")
        elif guess > secret:
            print("Too high.")
        else:
            print("Correct!")
            return True
    print("You lose.")


play()
