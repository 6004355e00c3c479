import random
s = random.randint(1, 20)
g = int(input("Guess 1 to 20: "))
while g != s:
    print("Too low" if g < s else "Too high")
    g = input("Guess again: ")
print("Correct")
