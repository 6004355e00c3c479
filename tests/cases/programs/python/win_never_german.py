from random import randint

loesung = randint(1, 20)
print("Welche Zahl zwischen 1 und 20 suche ich?")
while True:
    zahl = int(input("Antwort: "))
    if zahl >= loesung:
        print("Deine Zahl ist zu groß.")
    elif zahl < loesung:
        print("Deine Zahl ist zu klein.")
    else:
        print("Genau, du hast gewonnen!")
        break
