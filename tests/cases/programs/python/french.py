from random import randint

encore = "o"
while encore == "o":
    mystere = randint(1, 30)
    essais = 0
    nombre = None
    print("J'ai caché un nombre entre 1 et 30.")
    while nombre != mystere:
        nombre = int(input("Ta proposition : "))
        essais += 1
        if nombre < mystere:
            print("C'est plus !")
        elif nombre > mystere:
            print("C'est moins !")
    print("Gagné en", essais, "essais.")
    encore = input("Rejouer ? (o/n) ")
