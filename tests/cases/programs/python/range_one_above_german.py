import random

MAXIMUM = 20


def runde():
    zahl = random.randint(1, MAXIMUM + 1)
    print("Gesucht ist eine Zahl von 1 bis", MAXIMUM)
    while True:
        tipp = int(input("Was tippst du? "))
        if tipp == zahl:
            print("Volltreffer!")
            return
        print("Dein Tipp ist zu niedrig." if tipp < zahl else "Dein Tipp ist zu hoch.")


runde()
while input("Nochmal spielen? (ja/nein) ") == "ja":
    runde()
