import random

answer = random.randint(1, 10)
while True:
    guess = int(input("Guess from 1 to 10: "))
    if guess == answer
        print("Well guessed!")
        break
    print("Too low" if guess < answer else "Too high")
