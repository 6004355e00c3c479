import random

CHEERS = ["Brilliant!", "What a star!", "You read my mind!", "Superb work!"]
GROANS = ["Oops,", "Hmm,", "Not quite,", "Bad luck,"]


def one_round():
    secret = random.randint(1, 50)
    turns = 1
    guess = int(input("Find my number (1-50): "))
    while guess != secret:
        side = "low" if guess < secret else "high"
        print(random.choice(GROANS), "that's too " + side + ".")
        guess = int(input("Next try: "))
        turns += 1
    print(random.choice(CHEERS), "That took", turns, "tries.")


while True:
    one_round()
    answer = ""
    while answer not in ("yes", "no"):
        answer = input("Another round? Type yes or no: ")
    if answer == "no":
        break
