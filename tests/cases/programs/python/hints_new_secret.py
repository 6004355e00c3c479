import random

print("Guess my number, it is between 1 and 30.")
done = False
while not done:
    lucky = random.randint(1, 30)
    mine = int(input("Well? "))
    if mine > lucky:
        print("Too large!")
    elif mine < lucky:
        print("Too small!")
    else:
        print("Exactly right!")
        done = True
