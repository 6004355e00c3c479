import java.util.Scanner;

public class StartsUndeclared {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int target = (int) (Math.random() * 10) + 1;
        do {
            System.out.print("A number from 1 to 10: ");
            int guess = sc.nextInt();
            if (guess < target) System.out.println("Too low");
            if (guess > target) System.out.println("Too high");
        } while (guess != target);
        System.out.println("Right!");
    }
}
