import random

secret = random.randint(1, 20)
tries = 1
while (guess := int(input("Your guess: "))) != secret:
    print("Too low." if guess < secret else "Too high.")
    tries += 1
if tries == 1:
    print("You got it on the first try:", secret)
else:
    print("You got it in", tries, "tries.")
