import java.util.*;

public class RangeFromZero {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Random generator = new Random();
        int keepGoing = 1;
        while (keepGoing == 1) {
            int answer = generator.nextInt(100);
            int tries = 0;
            boolean solved = false;
            System.out.println("I picked something between 1 and 100.");
            while (!solved) {
                System.out.print("Enter guess: ");
                int guess = reader.nextInt();
                tries++;
                solved = guess == answer;
                if (guess < answer) System.out.println("Sorry, too low");
                if (guess > answer) System.out.println("Sorry, too high");
            }
            System.out.println("You solved it with " + tries + " tries.");
            System.out.print("Play again? 1 = yes, 0 = no: ");
            keepGoing = reader.nextInt();
        }
    }
}
