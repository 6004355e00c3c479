import random

magic = random.randint(1, 100)
magic = 42
print("The magic number is between 1 and 100.")
while True:
    n = int(input("Abracadabra, your guess: "))
    if n == magic:
        print("Correct, you are a wizard.")
        break
    print(n, "is too low" if n < magic else "is too high")
