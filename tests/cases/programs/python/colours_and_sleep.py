import os
import random
import time

RED, BLUE, GREEN, OFF = "\033[91m", "\033[94m", "\033[1;32m", "\033[0m"

os.system("cls" if os.name == "nt" else "clear")
print("Shuffling the numbers...")
time.sleep(0.2)

while True:
    pick = random.randint(1, 16)
    used = 0
    print(f"🎲 It is between {GREEN}1{OFF} and {GREEN}16{OFF}.")
    while True:
        try:
            n = int(input("👉 "))
        except ValueError:
            print(RED + "That was no number." + OFF)
            continue
        used += 1
        if n == pick:
            break
        print(f"{BLUE}Too low{OFF} 🥶" if n < pick else f"{RED}Too high{OFF} 🥵")
    print(f"{GREEN}You win!{OFF} Guesses: {used}")
    if input("Play again? (y/n) ").lower() != "y":
        break
