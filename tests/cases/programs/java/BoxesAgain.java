import javax.swing.*;

public class BoxesAgain {
    public static void main(String[] args) throws Exception {
        JFrame top = new JFrame("Riddle");
        top.setAlwaysOnTop(true);
        System.out.println("Starting the game...");
        Thread.sleep(2500);
        do {
            int secret = (int) (Math.random() * 1000) + 1, guess = 0, tries = 0;
            while (guess != secret) {
                guess = Integer.parseInt(JOptionPane.showInputDialog(top, "<html><b>Guess</b> from 1 to 1000:</html>"));
                tries++;
                if (guess != secret)
                    JOptionPane.showMessageDialog(top, guess < secret ? "Too low." : "Too high.");
            }
            JOptionPane.showMessageDialog(top, "Correct! You took " + tries + " tries.");
        } while (JOptionPane.showConfirmDialog(top, "Play again?") == JOptionPane.YES_OPTION);
        top.dispose();
    }
}
