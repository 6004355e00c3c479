import java.util.Random;
import java.util.Scanner;

public class AgainStringIdentity {
    static Scanner kb = new Scanner(System.in);
    static Random rng = new Random();

    static void play() {
        int number = rng.nextInt(100) + 1;
        System.out.print("Guess my number (1 to 100): ");
        int guess = kb.nextInt();
        while (guess != number) {
            System.out.print("That's too " + (guess < number ? "low" : "high") + ". Guess again: ");
            guess = kb.nextInt();
        }
        System.out.println("You win!");
    }

    public static void main(String[] args) {
        String reply;
        do {
            play();
            System.out.print("Play again? (y/n) ");
            reply = kb.next();
        } while (reply == "y");
        System.out.println("See you.");
    }
}
