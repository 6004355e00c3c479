package raten;

import java.util.Random;
import java.util.Scanner;

class Runde {
    private static final Random ZUFALL = new Random();
    private final int ziel = ZUFALL.nextInt(30) + 1;

    void spielen(Scanner tastatur) {
        System.out.println("Du hast 6 Versuche für eine Zahl zwischen 1 und 30.");
        for (int i = 1; i <= 6; i++) {
            System.out.print("Tipp " + i + "/6: ");
            int tipp = Integer.parseInt(tastatur.nextLine());
            if (tipp == ziel) {
                System.out.println("Gewonnen! Benötigte Versuche: " + i);
                return;
            }
            System.out.println(tipp + " ist zu " + (tipp < ziel ? "klein." : "groß."));
        }
        System.out.println("Verloren, es war die " + ziel + ".");
    }
}
