import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.math.BigInteger;
import java.util.Locale;

/** Holds the classic conversation with a student's HiLoGame. It counts nothing itself. */
public final class HiLoOwnDriver
{
    private static final BufferedReader KEYBOARD =
        new BufferedReader(new InputStreamReader(System.in));

    /** Plays until the player has had enough. */
    public static void main(final String[] unused) throws Throwable
    {
        do {
            play(new HiLoGame(1, 100));
        } while (wantsAnother());
        leave();
    }

    private static void play(final HiLoGame game) throws Throwable
    {
        System.out.println("Guess the secret number between " + game.getLow() + " and "
                           + game.getHigh());
        int result;
        do {
            result = game.checkGuess(askForGuess(game.getLow(), game.getHigh()));
            System.out.println("Your guess #" + game.getGuesses() + " was " + wordFor(result));
        } while (result != HiLoGame.CORRECT);
        final int guesses = game.getGuesses();
        System.out.println("Congratulations!");
        System.out.println("You got the right number in " + guesses
                           + (guesses == 1 ? " guess." : " guesses."));
        System.out.println();
    }

    private static String wordFor(final int result)
    {
        switch (result) {
        case HiLoGame.LOW:
            return "low";
        case HiLoGame.HIGH:
            return "high";
        case HiLoGame.CORRECT:
            return "correct";
        default:
            throw new IllegalStateException("checkGuess() returned " + result
                                            + ", which is none of its constants");
        }
    }

    private static int askForGuess(final int low, final int high) throws Throwable
    {
        while (true) {
            final String line = ask("Your guess: ");
            if (!line.matches("[+-]?[0-9]+"))
                System.out.println("Invalid integer");
            else if (new BigInteger(line).compareTo(BigInteger.valueOf(high)) > 0)
                System.out.println("Error: Above maximum value of " + high);
            else if (new BigInteger(line).compareTo(BigInteger.valueOf(low)) < 0)
                System.out.println("Error: Below minimum value of " + low);
            else
                return Integer.parseInt(line);
        }
    }

    private static boolean wantsAnother() throws Throwable
    {
        final String question = "Play again (Y/N)? ";
        String line = ask(question);
        while (!line.matches("y|yes|n|no")) {
            if (line.length() == 1)
                System.out.println("Error: Character entered is not a valid response.");
            line = ask(line.length() == 1 ? question : "Invalid entry, please re-enter: ");
        }
        return line.startsWith("y");
    }

    private static String ask(final String prompt) throws Throwable
    {
        System.out.print(prompt);
        System.out.flush();
        final String line = KEYBOARD.readLine();
        if (line == null)
            leave();
        return line.trim().toLowerCase(Locale.ROOT);
    }

    private static void leave() throws Throwable
    {
        final int games = HiLoGame.getGames();
        System.out.println();
        System.out.println(games + (games == 1 ? " game was played." : " games were played."));
        System.exit(0);
    }
}
