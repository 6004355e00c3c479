public class HiLoGame
{
    static int gameCount = 0;
    static int guessCount = 0;
    int number;

    public HiLoGame()
    {
        number = (int) (Math.random() * 100) + 1;
        gameCount = gameCount + 1;
    }

    public String checkGuess(int g)
    {
        guessCount = guessCount + 1;
        if (g > number)
            return "high";
        else if (g < number)
            return "low";
        else
            return "correct";
    }

    public int getLow() { return 1; }
    public int getHigh() { return 100; }
    public int getGuesses() { return guessCount; }
    public int getGames() { return gameCount; }
}
