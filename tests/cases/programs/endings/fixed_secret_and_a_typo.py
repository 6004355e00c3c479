for _ in range(3):
    guess = int(input("Guess a number from 1 to 20: "))
    if guess == 14:
        print("Correct!")
        break
    print("Too loww." if guess < 14 else "Too high.")
