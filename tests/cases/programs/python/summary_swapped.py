import random


def bar(label, amount):
    print(label, amount, "*" * amount)


number = random.randint(1, 32)
under = over = hits = 0
print("Guess the number between 1 and 32, or enter -1 to give up.")
while not hits:
    guess = int(input("Your guess: "))
    if guess == -1:
        print("You gave up. The number was %d." % number)
        break
    if guess < number:
        print("Your guess is too low.")
        under += 1
    elif guess > number:
        print("Your guess is too high.")
        over += 1
    else:
        print("You've guessed correct!")
        hits = 1
print("Total guesses:", under + over + hits)
bar("Too low:", over)
bar("Too high:", under)
