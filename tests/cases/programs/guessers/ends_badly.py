import sys

low, high = 1, 10
while low < high:
    guess = (low + high) // 2
    answer = input(f"{guess}? ")
    if answer == "correct":
        sys.exit(3)
    low, high = (guess + 1, high) if answer == "higher" else (low, guess - 1)
