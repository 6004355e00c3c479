import random

low = int(input("Enter the lower limit: "))
high = int(input("Enter the upper limit: "))
secret = random.randint(low, high)
for tries in range(1, 7):
    guess = int(input("Your guess: "))
    if guess == secret:
        print("Correct!")
        break
    print("Too low." if guess < secret else "Too high.")
if tries == 6:
    print("You lose.")
