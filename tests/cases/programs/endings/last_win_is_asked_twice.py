import random

answer = "y"
while answer == "y":
    secret = random.randint(1, 20)
    for tries in range(1, 7):
        guess = int(input("Your guess: "))
        if guess == secret:
            answer = input("Correct! Play again? (y/n) ")
            break
        print("Too low." if guess < secret else "Too high.")
    if tries == 6:
        answer = input("You lose.\nAnother round? (y/n) ")
