import random

secret = random.randint(1, 20)
count = 1
while True:
    guess = int(input("Pick a number from 1 to 20: "))
    count += 1
    if guess == secret:
        break
    print("Too low." if guess < secret else "Too high.")
print(f"Riddle cracked in {count} attempts")
