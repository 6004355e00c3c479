import java.util.Scanner;

/** Supplied with the exercise: asks until the reply is valid. */
public class Input {
    private static final Scanner KEYBOARD = new Scanner(System.in);

    public static int readInt(String prompt, int min, int max) {
        while (true) {
            System.out.print(prompt);
            try {
                int value = Integer.parseInt(KEYBOARD.nextLine().trim());
                if (value > max) {
                    System.out.println("Error: Above maximum value of " + max);
                } else if (value < min) {
                    System.out.println("Error: Below minimum value of " + min);
                } else {
                    return value;
                }
            } catch (NumberFormatException e) {
                System.out.println("Invalid integer");
            }
        }
    }

    public static boolean readYesNo(String prompt) {
        System.out.print(prompt);
        while (true) {
            String line = KEYBOARD.nextLine().trim().toUpperCase();
            if (line.equals("Y") || line.equals("N")) {
                return line.equals("Y");
            }
            if (line.length() == 1) {
                System.out.println("Error: Character entered is not a valid response.");
                System.out.print(prompt);
            } else {
                System.out.print("Invalid entry, please re-enter: ");
            }
        }
    }
}
