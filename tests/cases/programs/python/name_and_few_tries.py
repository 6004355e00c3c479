import random

player = input("Who is playing today? ")
hidden = random.randint(1, 20)
print("Right, " + player + ", I have hidden a number between 1 and 20. You get 4 goes.")

for go in range(1, 5):
    print("Have a go.")
    attempt = int(input())
    if attempt < hidden:
        print("Sorry " + player + ", too small.")
    elif attempt > hidden:
        print("Sorry " + player + ", too big.")
    else:
        print("Nicely done, " + player + "! You needed " + str(go) + " guesses.")
        break
else:
    print("No goes left. I had hidden " + str(hidden) + ".")
