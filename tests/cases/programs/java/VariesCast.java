import java.util.Scanner;

public class VariesCast {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int mystery = (int) Math.random() * 50 + 1;
        System.out.println("The mystery number is between 1 and 50.");
        for (;;) {
            System.out.print("Your pick: ");
            int pick = input.nextInt();
            if (pick > mystery) {
                System.out.println("Too high, pick again.");
            } else if (pick < mystery) {
                System.out.println("Too low, pick again.");
            } else {
                System.out.println("Correct, mystery solved!");
                return;
            }
        }
    }
}
