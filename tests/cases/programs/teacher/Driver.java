/** Supplied with the exercise. The student writes HiLoGame. */
public class Driver {
    public static void main(String[] args) {
        HiLoGame game;
        do {
            game = new HiLoGame(1, 100);
            System.out.println("Guess the secret number between " + game.getLow() + " and " + game.getHigh());
            int result;
            do {
                result = game.checkGuess(Input.readInt("Your guess: ", game.getLow(), game.getHigh()));
                System.out.println("Your guess #" + game.getGuesses() + " was "
                        + (result == HiLoGame.LOW ? "low" : result == HiLoGame.HIGH ? "high" : "correct"));
            } while (result != HiLoGame.CORRECT);
            System.out.println("Congratulations!");
            System.out.println("You got the right number in " + game.getGuesses()
                    + (game.getGuesses() == 1 ? " guess." : " guesses."));
            System.out.println();
        } while (Input.readYesNo("Play again (Y/N)? "));
        System.out.println();
        System.out.println(game.getGames() + (game.getGames() == 1 ? " game was played." : " games were played."));
    }
}
