input("Think of a number from 1 to 20, and press Enter. ")
low, high, turn = 1, 20, 1
while True:
    guess = (low + high) // 2
    answer = input(f"Is it {guess}? That is try {turn}. (1 = bigger, 2 = smaller, 3 = yes) ")
    if answer == "3":
        break
    if answer == "1":
        low = guess + 1
    elif answer == "2":
        high = guess - 1
    turn += 1
input("Play again? (y/n) ")
