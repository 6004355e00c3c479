import random


def ask(prompt, top):
    number = int(input(prompt))
    while not 1 <= number <= top:
        number = int(input(f"Only 1 to {top}, please: "))
    return number


top = [10, 50, 500][ask("1) Easy 2) Fair 3) Hard\nWhich? ", 3) - 1]
secret = random.randint(1, top)
print("I have one.")
while (guess := ask("Guess: ", top)) != secret:
    print("Too low" if guess < secret else "Too high")
print("Correct")
