package raten;

import java.util.Scanner;

public class Start {
    public static void main(String[] args) {
        Scanner tastatur = new Scanner(System.in);
        do {
            new Runde().spielen(tastatur);
            System.out.print("Möchtest du noch einmal spielen (j/n)? ");
        } while (tastatur.nextLine().equalsIgnoreCase("j"));
        System.out.println("Tschüss!");
    }
}
