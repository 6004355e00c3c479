import random

chislo = random.randint(1, 20)
popytki = 0
print("Я спрятал число от 1 до 20. Найди его!")
while True:
    otvet = int(input("Твой вариант: "))
    popytki += 1
    if otvet == chislo:
        print("Верно! Попыток:", popytki)
        break
    print("Моё число больше." if otvet < chislo else "Моё число меньше.")
