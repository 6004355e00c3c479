import random

bet = int(input("Enter the maximum bet: "))
secret = random.randint(1, 20)
for tries in range(1, 7):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low." if guess < secret else "Too high.")
if tries == 6:
    print("You lose.")
