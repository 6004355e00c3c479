public class HiLoGame
{
    public static final int LOW = 1, HIGH = 2, CORRECT = 3;
    static int gameCount = 0;
    static int guessCount = 0;
    int number, min, max;

    public HiLoGame(int a, int b)
    {
        min = a;
        max = b;
        number = (int) (Math.random() * max) + min;
        gameCount = gameCount + 1;
    }

    public int checkGuess(int g)
    {
        guessCount = guessCount + 1;
        if (g > number)
            return HIGH;
        else if (g < number)
            return LOW;
        else
            return CORRECT;
    }

    public int getLow() { return min; }
    public int getHigh() { return max; }
    public int getGuesses() { return guessCount; }
    public static int getGames() { return gameCount; }
}
