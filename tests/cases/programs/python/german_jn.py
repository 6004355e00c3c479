import random

nochmal = "j"
while nochmal == "j":
    geheim = random.randint(1, 50)
    versuch = 1
    print("Auf meinem Zettel steht eine Zahl zwischen 1 und 50.")
    while True:
        eingabe = input(f"{versuch}. Versuch: ")
        if not eingabe.isdecimal():
            print("Das war keine Zahl.")
            continue
        tipp = int(eingabe)
        if tipp == geheim:
            print(f"Stimmt! Mit {versuch} Versuchen geschafft.")
            break
        if geheim > tipp:
            print(f"Meine Zahl ist größer als {tipp}.")
        else:
            print(f"Meine Zahl ist kleiner als {tipp}.")
        versuch += 1
    nochmal = input("Noch eine Runde? (j/n) ").lower()
print("Bis bald!")
