import javax.swing.JOptionPane;

public class Dialogs {
    public static void main(String[] args) {
        int secret = (int) (Math.random() * 32) + 1;
        String text = "Guess the number between 1 and 32, or enter -1 to give up.";
        int guess = 0;
        while (guess != secret && guess != -1) {
            guess = Integer.parseInt(JOptionPane.showInputDialog(text));
            text = guess < secret ? "Your guess is too low." : "Your guess is too high.";
        }
        JOptionPane.showMessageDialog(null, "The number was " + secret + ".");
    }
}
