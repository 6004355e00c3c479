/** One round. */
public class HiLoGame {
    /** The guess is below the secret. */
    public static final int LOW = -1;
    /** The guess is above it. */
    public static final int HIGH = 1;
    /** The guess is the secret. */
    public static final int CORRECT = 0;

    private static int games;

    private final int low;
    private final int high;
    private final int secret;
    private int guesses;

    /** Picks the secret. */
    public HiLoGame(final int one, final int other) {
        low = Math.min(one, other);
        high = Math.max(one, other);
        secret = low + (int) (Math.random() * (high - low + 1));
        games++;
    }

    /** The lower bound. */
    public int getLow() { return low; }
    /** The upper bound. */
    public int getHigh() { return high; }
    /** The guesses so far. */
    public int getGuesses() { return guesses; }
    /** The games so far. */
    public static int getGames() { return games; }

    /** Counts and compares. */
    public int checkGuess(final int guess) {
        guesses++;
        if (guess == secret) {
            return CORRECT;
        }
        return guess < secret ? LOW : HIGH;
    }
}
