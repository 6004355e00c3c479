low, high = 1, 10
while (answer := input(f"{(guess := (low + high) // 2)}? ")) != "c":
    if answer == "h":
        low = guess + 1
    elif answer == "l":
        high = guess - 1
    else:
        print("Pardon?")
