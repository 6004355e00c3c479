import random
import winsound

n = random.randint(1, 10)
while (g := int(input("Number from 1 to 10: "))) != n:
    print("Too low" if g < n else "Too high")
print("You win")
winsound.MessageBeep()
