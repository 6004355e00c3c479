import random

name = input("Who is playing? ")
secret = random.randint(1, 20)
print(f"{name}, I have the numbers 1 to 20.")
while (guess := int(input("Pick one: "))) != secret:
    print("Input a higher number" if guess < secret else "Input a lower number")
print("Correct")
