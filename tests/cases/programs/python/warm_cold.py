import random

playing = True
while playing:
    treasure = random.randint(1, 40)
    print("The treasure is buried at a number between 1 and 40.")
    last = None
    tries = 0
    while True:
        spot = int(input("Dig at: "))
        tries += 1
        gap = abs(spot - treasure)
        if gap == 0:
            print("Gold! You found it in", tries, "tries.")
            break
        print("Too low." if spot < treasure else "Too high.")
        if gap <= 2:
            print("The spade is glowing!")
        elif last is not None:
            print("Getting warmer." if gap < last else "No warmer than before.")
        elif gap > 15:
            print("Ice cold.")
        last = gap
    playing = input("Play again? [y/n] ") == "y"
