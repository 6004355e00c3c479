package hilocompanion;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * The standard input. It gives one line at a time, so that a Scanner cannot read ahead into the
 * answer to a box, and tells HiLo of each wait.
 */
public final class Keyboard extends InputStream
{
    private static final Keyboard ONLY = new Keyboard();
    private static volatile int lines;

    private final InputStream real = System.in;
    private boolean hasJustEndedLine;

    static { System.setIn(ONLY); }

    private Keyboard() {}

    /** Stands for System.in. */
    public static InputStream in() { return System.in; }

    /** Stands for IO.readln(). Null at the end of the input. */
    public static String readln()
    {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            for (int next = ONLY.read(); next != '\n'; next = ONLY.read()) {
                if (next < 0 && bytes.size() == 0)
                    return null;
                if (next < 0)
                    break;
                if (next != '\r')
                    bytes.write(next);
            }
        } catch (IOException failure) {
            throw Companion.hidden(new IOError(failure));
        }
        return new String(bytes.toByteArray(), StandardCharsets.UTF_8);
    }

    /** Stands for IO.readln(prompt). */
    public static String readln(String prompt)
    {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    /** How many lines have been read. */
    static int lines() { return lines; }

    @Override public int read() throws IOException
    {
        try {
            if (!hasBytes())
                Companion.mark("reads");
            final int next = real.read();
            hasJustEndedLine = next == '\n';
            if (hasJustEndedLine)
                ++lines;
            return next;
        } catch (IOException failure) {
            throw Companion.hidden(failure);
        }
    }

    @Override public int read(byte[] bytes, int offset, int length) throws IOException
    {
        int count = 0;
        while (count < length && (count == 0 || (!hasJustEndedLine && hasBytes()))) {
            final int next = read();
            if (next < 0)
                return count == 0 ? -1 : count;
            bytes[offset + count++] = (byte)next;
        }
        return count;
    }

    /** A reader asks once after each read whether it can go on, and must not after a line. */
    @Override public int available() throws IOException
    {
        final boolean holdsBack = hasJustEndedLine;
        hasJustEndedLine = false;
        return holdsBack ? 0 : real.available();
    }

    @Override public void close() throws IOException { real.close(); }

    private boolean hasBytes()
    {
        try {
            return real.available() > 0;
        } catch (IOException closed) {
            return true; // A read will not wait, but throw what the student would see.
        }
    }
}
