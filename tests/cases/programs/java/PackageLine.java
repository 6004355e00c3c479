package school.week3;

import java.util.Scanner;

public class PackageLine {
    static int ask() {
        Scanner keys = new Scanner(System.in);
        System.out.println("Give me a number between 1 and 20");
        while (!keys.hasNextInt()) {
            System.out.println("\"" + keys.next() + "\" is not a number");
        }
        return keys.nextInt();
    }

    public static void main(String[] args) {
        String again = "yes";
        while (again.equals("yes")) {
            int pick = (int) (Math.random() * 20 + 1);
            int turns = 1;
            for (int n = ask(); n != pick; n = ask()) {
                System.out.println(n < pick ? "HIGHER" : "LOWER");
                turns++;
            }
            System.out.printf("GOT IT in %d guesses%n", turns);
            System.out.println("Play again? yes/no");
            again = new Scanner(System.in).next();
        }
    }
}
