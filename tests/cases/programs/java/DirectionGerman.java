import java.util.Scanner;

public class DirectionGerman {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        do {
            int gesucht = 1 + (int) (20 * Math.random());
            int eingabe;
            System.out.println("Finde die Zahl zwischen 1 und 20!");
            do {
                System.out.print("Eingabe: ");
                eingabe = sc.nextInt();
                if (eingabe < gesucht) {
                    System.out.println("Die gesuchte Zahl ist kleiner.");
                } else if (eingabe > gesucht) {
                    System.out.println("Die gesuchte Zahl ist groesser.");
                }
            } while (eingabe != gesucht);
            System.out.println("Richtig geraten!");
            System.out.print("Neues Spiel? (j/n) ");
        } while (sc.next().equals("j"));
    }
}
