import java.util.Random;

public class HiLoGame {
    private static final Random DICE = new Random();
    private static int games;

    private final int secret = getLow() + DICE.nextInt(getHigh() - getLow() + 1);
    private int guesses;

    public HiLoGame() { games++; }

    public int getLow() { return 1; }
    public int getHigh() { return 100; }
    public int getGuesses() { return guesses; }
    public int getGames() { return games; }

    public String checkGuess(int guess) {
        guesses++;
        if (guess == secret) {
            return "correct";
        }
        return guess < secret ? "low" : "high";
    }
}
