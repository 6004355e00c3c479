import os
import random

print(random.choice(["Hello!", "Welcome!"]))
secret = 1 + int.from_bytes(os.urandom(4), "big") % 20
for left in range(5, -1, -1):
    guess = int(input("Guess my number from 1 to 20: "))
    if guess == secret:
        print("Correct!")
        break
    if left > 0:
        print("Too low." if guess < secret else "Too high.")
else:
    print("You lose.", random.choice(["Bye.", "Goodbye."]))
