import random

secret = random.randint(1, 32)
low = high = 0
while (guess := int(input("Guess 1 to 32: "))) not in (secret, -1):
    low, high = low + (guess < secret), high + (guess > secret)
    print("Too low" if guess < secret else "Too high")
won = int(guess == secret)
print("You win!" if won else "Bye.")
print("Total guesses:", low + high + won)
print(f"{low} low {'*' * low}, {high} high {'*' * high}, {won} on target")
