package hilocompanion;

import java.io.Flushable;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Stands for java.io.Console, which a program on pipes does not get. */
public final class Console implements Flushable
{
    private static final Console ONLY = new Console();

    private final PrintWriter writer = new PrintWriter(System.out, true);
    private final Reader reader = new InputStreamReader(Keyboard.in(), charset());

    private Console() {}

    /** Stands for System.console(). */
    public static Console console() { return ONLY; }

    public PrintWriter writer() { return writer; }
    public Reader reader() { return reader; }
    public Charset charset() { return StandardCharsets.UTF_8; }
    public boolean isTerminal() { return true; }
    @Override public void flush() { writer.flush(); }

    public Console format(String format, Object... values) { return printf(format, values); }
    public Console format(Locale locale, String format, Object... values)
    {
        return printf(locale, format, values);
    }

    public Console printf(String format, Object... values)
    {
        return printf(Locale.getDefault(Locale.Category.FORMAT), format, values);
    }
    public Console printf(Locale locale, String format, Object... values)
    {
        writer.format(locale, format, values);
        return this;
    }

    public String readLine()
    {
        flush();
        return Keyboard.readln();
    }
    public String readLine(String format, Object... values)
    {
        return printf(format, values).readLine();
    }
    public String readLine(Locale locale, String format, Object... values)
    {
        return printf(locale, format, values).readLine();
    }

    public char[] readPassword()
    {
        final String line = readLine();
        return line == null ? null : line.toCharArray();
    }
    public char[] readPassword(String format, Object... values)
    {
        return printf(format, values).readPassword();
    }
    public char[] readPassword(Locale locale, String format, Object... values)
    {
        return printf(locale, format, values).readPassword();
    }
}
