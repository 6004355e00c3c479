package hilocompanion;

import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Takes the program's calls to a random generator. Each asks the real one first, so that bad
 * arguments throw as ever, and replaces the answer only if HILO_STEER is set.
 */
public final class Draws
{
    private static final long MOST_COUNTED = 1L << 53;
    private static final int MARKED_DRAWS = 200;
    private static final Map<Long, Double> SHARES = new HashMap<>();
    /** Gives the shares that HILO_STEER does not name. Null without that variable. */
    private static final SplittableRandom OTHERS = readPlan(System.getenv("HILO_STEER"));
    private static long draws;

    private Draws() {}

    public static double random() { return OTHERS == null ? Math.random() : fraction(); }

    public static boolean nextBoolean(Object from)
    {
        final boolean real = (Boolean)real(from, "nextBoolean", null);
        return steers(from) ? between(0, 2) == 1 : real;
    }

    public static int nextInt(Object from)
    {
        final int real = (Integer)real(from, "nextInt", null);
        return steers(from) ? (int)between(Integer.MIN_VALUE, Integer.MAX_VALUE + 1L) : real;
    }

    public static int nextInt(Object from, int bound)
    {
        final int real = (Integer)real(from, "nextInt", int.class, bound);
        return steers(from) ? (int)between(0, bound) : real;
    }

    public static int nextInt(Object from, int origin, int bound)
    {
        final int real = (Integer)real(from, "nextInt", int.class, origin, bound);
        return steers(from) ? (int)between(origin, bound) : real;
    }

    public static IntStream ints(Object from) { return ints(from, Long.MAX_VALUE); }

    public static IntStream ints(Object from, long count)
    {
        return (IntStream)real(from, "ints", long.class, count);
    }

    public static IntStream ints(Object from, int origin, int bound)
    {
        return ints(from, Long.MAX_VALUE, origin, bound);
    }

    public static IntStream ints(Object from, long count, final int origin, final int bound)
    {
        final IntStream real = (IntStream)real(from, "ints", int.class, count, origin, bound);
        return !steers(from) ? real : real.map(new IntUnaryOperator() {
            @Override public int applyAsInt(int unused)
            {
                return (int)between(origin, bound);
            }
        });
    }

    public static long nextLong(Object from)
    {
        final long real = (Long)real(from, "nextLong", null);
        return steers(from) ? (long)Math.floor(share(0) * 0x1p64 - 0x1p63) : real;
    }

    public static long nextLong(Object from, long bound)
    {
        final long real = (Long)real(from, "nextLong", long.class, bound);
        return steers(from) ? between(0, bound) : real;
    }

    public static long nextLong(Object from, long origin, long bound)
    {
        final long real = (Long)real(from, "nextLong", long.class, origin, bound);
        return steers(from) && bound - origin > 0 ? between(origin, bound) : real;
    }

    public static double nextDouble(Object from)
    {
        final double real = (Double)real(from, "nextDouble", null);
        return steers(from) ? fraction() : real;
    }

    public static double nextDouble(Object from, double bound)
    {
        return scaled(from, 0, bound, (Double)real(from, "nextDouble", double.class, bound));
    }

    public static double nextDouble(Object from, double origin, double bound)
    {
        final double real = (Double)real(from, "nextDouble", double.class, origin, bound);
        return scaled(from, origin, bound, real);
    }

    public static float nextFloat(Object from)
    {
        return scaled(from, 0, 1, (float)(Float)real(from, "nextFloat", null));
    }

    public static float nextFloat(Object from, float bound)
    {
        return scaled(from, 0, bound, (float)(Float)real(from, "nextFloat", float.class, bound));
    }

    public static float nextFloat(Object from, float origin, float bound)
    {
        final float real = (Float)real(from, "nextFloat", float.class, origin, bound);
        return scaled(from, origin, bound, real);
    }

    private static SplittableRandom readPlan(String plan)
    {
        if (plan == null)
            return null;
        final String[] words = plan.split(" ");
        for (int at = 1; at < words.length; ++at) {
            final String[] sides = words[at].split("=");
            SHARES.put(Long.valueOf(sides[0]), Double.valueOf(sides[1]));
        }
        return new SplittableRandom(Long.parseLong(words[0]));
    }

    /** Nobody knows what a generator of the student's own can give. */
    private static boolean steers(Object from)
    {
        if (OTHERS == null)
            return false;
        final String name = from.getClass().getName();
        return name.startsWith("java.") || name.startsWith("jdk.");
    }

    /** Makes the next draw, of so many outcomes. */
    private static synchronized double share(long outcomes)
    {
        if (draws < MARKED_DRAWS) {
            final StackTraceElement caller = Companion.caller();
            Companion.mark("draw;" + (outcomes > MOST_COUNTED ? 0 : outcomes) + ';'
                           + caller.getLineNumber() + ';' + caller.getFileName());
        }
        return SHARES.getOrDefault(draws++, OTHERS.nextDouble());
    }

    private static long between(long origin, long bound)
    {
        final long outcomes = bound - origin;
        return origin + Math.min((long)(share(outcomes) * outcomes), outcomes - 1);
    }

    /** A real double has 53 random bits, and a real float 24. */
    private static double fraction() { return Math.floor(share(0) * 0x1p53) / 0x1p53; }

    private static double scaled(Object from, double origin, double bound, double real)
    {
        if (!steers(from) || Double.isInfinite(bound - origin))
            return real;
        return Math.min(fraction() * (bound - origin) + origin, Math.nextDown(bound));
    }

    private static float scaled(Object from, float origin, float bound, float real)
    {
        if (!steers(from) || Float.isInfinite(bound - origin))
            return real;
        final float fraction = (float)(Math.floor(share(0) * 0x1p24) / 0x1p24);
        return Math.min(fraction * (bound - origin) + origin, Math.nextDown(bound));
    }

    /** Calls by reflection, since JDK 8 has neither most of these methods nor their interface. */
    private static Object real(Object from, String method, Class<?> type, Object... arguments)
    {
        if (from == null)
            throw Companion.hidden(new NullPointerException());
        final Class<?>[] types = new Class<?>[ arguments.length ];
        for (int at = 0; at < types.length; ++at)
            types[at] = arguments[at] instanceof Long ? long.class : type;
        try {
            return publicClassOf(from).getMethod(method, types).invoke(from, arguments);
        } catch (InvocationTargetException wrapper) {
            final Throwable cause = Companion.hidden(wrapper.getCause());
            if (cause instanceof Error)
                throw(Error) cause;
            throw(RuntimeException) cause;
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(method, missing);
        }
    }

    private static Class<?> publicClassOf(Object from) throws ClassNotFoundException
    {
        if (from instanceof Random)
            return from instanceof ThreadLocalRandom ? ThreadLocalRandom.class : Random.class;
        if (from instanceof SplittableRandom)
            return SplittableRandom.class;
        return Class.forName("java.util.random.RandomGenerator");
    }
}
