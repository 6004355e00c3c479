from random import randint

secret = randint(1, 32)
low = high = total = 0
prompt = "Your guess: "
print("Guess the number between 1 and 32, or enter -1 to give up.")
while True:
    guess = int(input(prompt))
    if guess == -1:
        print(f"You gave up. The number was {secret}.")
        break
    total += 1
    prompt = "Next guess: "
    if guess < secret:
        low += 1
        print("Your guess is too low.")
    elif guess > secret:
        high += 1
        print("Your guess is too high.")
    else:
        print("You've guessed correct!")
        break
print("Total guesses:", total)
print("Too low:", low, "*" * low)
print("Too high:", high, "*" * high)
