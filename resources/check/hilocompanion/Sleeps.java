package hilocompanion;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Takes the program's sleeps, and skips them while it has one thread. */
public final class Sleeps
{
    private static final long MARKED_MILLISECONDS = 100;
    private static final long LONGEST_MILLISECONDS = 1000000000;
    private static final int MOST_NANOSECONDS = 999999;
    private static long unmarked;

    private Sleeps() {}

    public static void sleep(long milliseconds) throws InterruptedException
    {
        sleep(milliseconds, 0);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException
    {
        try {
            if (nanoseconds < 0 || nanoseconds > MOST_NANOSECONDS || !skips(milliseconds))
                Thread.sleep(milliseconds, nanoseconds);
        } catch (InterruptedException | IllegalArgumentException thrown) {
            Companion.hidden(thrown);
            throw thrown;
        }
    }

    public static void sleep(Duration duration) throws InterruptedException
    {
        if (!duration.isNegative())
            sleep(duration.toMillis());
    }

    /** Stands for TimeUnit.sleep(). */
    public static void sleep(Object unit, long amount) throws InterruptedException
    {
        if (amount > 0)
            sleep(((TimeUnit)unit).toMillis(amount));
    }

    private static boolean skips(long milliseconds)
    {
        // Another thread may be a timer, which must not go off at once.
        if (milliseconds < 0 || Thread.activeCount() > 1 || Thread.currentThread().isInterrupted())
            return false;
        unmarked += Math.min(milliseconds, LONGEST_MILLISECONDS);
        if (unmarked >= MARKED_MILLISECONDS) {
            Companion.mark("sleep;" + unmarked);
            unmarked = 0;
        }
        return true;
    }
}
