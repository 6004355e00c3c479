import java.util.Random;
import java.util.Scanner;

public class QuickOwnWords {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int secret = new Random().nextInt(32) + 1;
        int lows = 0, highs = 0, all = 0, guess;
        System.out.println("My number is in the range 1-32. Type -1 if you have had enough.");
        do {
            System.out.print("Guess? ");
            guess = console.nextInt();
            if (guess == -1) {
                System.out.println("Giving up? It was " + secret + ".");
                break;
            }
            all++;
            if (guess < secret) {
                lows++;
                System.out.println("That was too low.");
            } else if (guess > secret) {
                highs++;
                System.out.println("That was too high.");
            } else {
                System.out.println("That was correct!");
            }
        } while (guess != secret);
        System.out.printf("%nTotal guesses: %2d%n", all);
        System.out.printf("Too low:       %2d %s%n", lows, "*".repeat(lows));
        System.out.printf("Too high:      %2d %s%n", highs, "*".repeat(highs));
    }
}
