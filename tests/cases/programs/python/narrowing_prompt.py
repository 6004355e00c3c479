import random
import time


class Round:
    def __init__(self):
        self.secret = random.randint(1, 60)
        self.floor, self.ceiling = 1, 60
        self.guesses = 0

    def step(self):
        try:
            n = int(input(f"[{self.floor}-{self.ceiling}] Guess: "))
        except ValueError:
            print("Whole numbers, please.")
            return False
        self.guesses += 1
        if n < self.secret:
            self.floor = max(self.floor, n + 1)
            print(n, "is too low.")
        elif n > self.secret:
            self.ceiling = min(self.ceiling, n - 1)
            print(n, "is too high.")
        return n == self.secret


scores = []
while True:
    game = Round()
    began = time.monotonic()
    while not game.step():
        pass
    scores.append(game.guesses)
    print(f"{game.secret} is right! {game.guesses} guesses in {time.monotonic() - began:.1f} seconds.")
    print(f"Best so far: {min(scores)}. Rounds won: {len(scores)}.")
    if input("Play again (Y/n)? ").lower().startswith("n"):
        break
