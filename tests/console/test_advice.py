"""What the real hilo-check tells a student to do."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

COUNTS_GIVING_UP = """import random
random.seed(1)
secret, low, high = random.randint(1, 32), 0, 0
while (guess := int(input("Guess 1 to 32: "))) != secret:
    low, high = low + (guess < secret), high + (guess > secret)
    if guess == -1:
        break
    print("Too low" if guess < secret else "Too high")
else:
    print("Correct")
print("Total guesses:", low + high + (guess == secret))
print("Low guesses:", low, "*" * low)
print("High guesses:", high, "*" * high)
"""

CLOSES_ITS_SCANNER = """import java.util.Scanner;
public class Game {
    static void play() {
        Scanner keys = new Scanner(System.in);
        int secret = 1 + (int) (Math.random() * 20), guess;
        System.out.println("Guess a number from 1 to 20:");
        while ((guess = keys.nextInt()) != secret) System.out.println(guess < secret ? "Too low" : "Too high");
        System.out.println("Correct! Play again? (y/n)");
        keys.close();
    }
    public static void main(String[] args) {
        String answer;
        do {
            play();
            Scanner keys = new Scanner(System.in);
            answer = keys.nextLine();
        } while (answer.equals("y"));
    }
}
"""


class AdviceTest(unittest.TestCase):
    def report(self, files, *options):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in files.items():
            (folder / name).write_text(text)
        command = [os.environ["HILO_CHECK"], "--language", "en", "--seconds", "200", *options, next(iter(files))]
        return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def test_giving_up_that_is_counted_as_a_guess_is_named(self):
        report = self.report({"a.py": COUNTS_GIVING_UP}, "--game", "quick")
        self.assertRegex(report, "FAIL +summary .*test for -1 before you count")
        self.assertNotIn("left out", report)

    def test_the_checks_that_need_an_exercise_are_named(self):
        self.assertRegex(self.report({"a.py": COUNTS_GIVING_UP}), "left out: give-up, summary.*quick")

    def test_a_package_line_that_hides_a_class_from_the_driver_is_named(self):
        driver = "public class Main { public static void main(String[] a) { new Game(); } }"
        files = {"Game.java": "package lab;\npublic class Game {}", "Main.java": driver}
        self.assertRegex(
            self.report(files, "--with", "Main.java"), "unsure +starts .*The package line of Game.java hides it"
        )

    def test_a_scanner_that_is_closed_too_soon_is_named(self):
        report = self.report({"Game.java": CLOSES_ITS_SCANNER})
        self.assertRegex(report, "FAIL +win .*Game.java, line 9: Closing a Scanner")
        self.assertNotIn("nextLine() reads only", report)


if __name__ == "__main__":
    unittest.main()
