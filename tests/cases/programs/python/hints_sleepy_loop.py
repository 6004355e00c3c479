import random
import time

secret = random.randint(1, 100)
guess = int(input("Guess my number, 1 to 100: "))
while guess != secret:
    print("Too low" if guess < secret else "Too high")
    time.sleep(1)
print("Correct")
