import java.util.Random;
import java.util.Scanner;

public class GuessThousand {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        do {
            int number = 1 + random.nextInt(1000);
            System.out.println("Guess a number between 1 and 1000.");
            while (true) {
                System.out.print("Your guess: ");
                int guess = in.nextInt();
                if (guess == number) break;
                System.out.println(guess < number ? "Too low. Try again." : "Too high. Try again.");
            }
            System.out.println("Congratulations. You guessed the number!");
            System.out.print("Play again (Y/N)? ");
        } while (in.next().equalsIgnoreCase("y"));
    }
}
