import random


def read_guess():
    while True:
        try:
            value = int(input("Your guess: "))
        except ValueError:
            print("Invalid integer")
            continue
        if value > 100:
            print("Error: Above maximum value of 100")
        elif value < 1:
            print("Error: Below minimum value of 1")
        else:
            return value


games = 0
reply = "y"
while reply == "y":
    games += 1
    secret = random.randrange(100) + 1
    n = 0
    print("Guess the secret number between 1 and 100")
    while True:
        guess = read_guess()
        n += 1
        if guess == secret:
            break
        print("Your guess #%d was %s" % (n, "low" if guess < secret else "high"))
    print("Your guess #%d was correct" % n)
    print("Congratulations!")
    print("You got the right number in %d %s\n" % (n, "guess." if n == 1 else "guesses."))
    reply = input("Play again (Y/N)? ").strip().lower()
print("1 game was played." if games == 1 else "%d games were played." % games)
