package hilocompanion;

import static javax.swing.JOptionPane.CANCEL_OPTION;
import static javax.swing.JOptionPane.CLOSED_OPTION;
import static javax.swing.JOptionPane.DEFAULT_OPTION;
import static javax.swing.JOptionPane.NO_OPTION;
import static javax.swing.JOptionPane.OK_CANCEL_OPTION;
import static javax.swing.JOptionPane.OK_OPTION;
import static javax.swing.JOptionPane.PLAIN_MESSAGE;
import static javax.swing.JOptionPane.QUESTION_MESSAGE;
import static javax.swing.JOptionPane.YES_NO_CANCEL_OPTION;
import static javax.swing.JOptionPane.YES_NO_OPTION;
import static javax.swing.JOptionPane.YES_OPTION;

import java.awt.Component;
import java.util.HashSet;
import java.util.Set;
import javax.swing.Icon;

/** Stands for JOptionPane: a box is printed, and its answer is a line of the standard input. */
public final class Boxes
{
    private static final String LINE_START = "\u25a3 ";
    private static final String CANCEL = "<Cancel>";
    /** The titles from before the first answer, which name the game and cannot be a verdict. */
    private static final Set<String> NAMES = new HashSet<>();

    private Boxes() {}

    public static void showMessageDialog(Component parent, Object message)
    {
        showMessageDialog(parent, message, null, PLAIN_MESSAGE);
    }

    public static void showMessageDialog(Component parent, Object message, String title, int kind)
    {
        showMessageDialog(parent, message, title, kind, null);
    }

    public static void showMessageDialog(Component parent, Object message, String title, int kind,
                                         Icon icon)
    {
        show(textOf(message, title, kind));
    }

    public static String showInputDialog(Object message)
    {
        return showInputDialog(null, message, null, QUESTION_MESSAGE);
    }

    public static String showInputDialog(Object message, Object initial)
    {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message)
    {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, Object initial)
    {
        return showInputDialog(message);
    }

    public static String showInputDialog(Component parent, Object message, String title, int kind)
    {
        return ask(textOf(message, title, kind));
    }

    public static Object showInputDialog(Component parent, Object message, String title, int kind,
                                         Icon icon, Object[] options, Object initial)
    {
        if (options == null)
            return showInputDialog(parent, message, title, kind);
        final int chosen = choose(textOf(message, title, kind), options);
        return chosen == CLOSED_OPTION ? null : options[chosen];
    }

    public static int showConfirmDialog(Component parent, Object message)
    {
        return showConfirmDialog(parent, message, null, YES_NO_CANCEL_OPTION);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons)
    {
        return showConfirmDialog(parent, message, title, buttons, QUESTION_MESSAGE);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons,
                                        int kind)
    {
        return showConfirmDialog(parent, message, title, buttons, kind, null);
    }

    public static int showConfirmDialog(Component parent, Object message, String title, int buttons,
                                        int kind, Icon icon)
    {
        return showOptionDialog(parent, message, title, buttons, kind, icon, null, null);
    }

    public static int showOptionDialog(Component parent, Object message, String title, int buttons,
                                       int kind, Icon icon, Object[] options, Object initial)
    {
        final String text = textOf(message, title, kind);
        if (buttons < DEFAULT_OPTION || buttons > OK_CANCEL_OPTION)
            throw Companion.hidden(new RuntimeException("JOptionPane: no such option type"));
        if (options != null)
            return choose(text, options);
        if (buttons != DEFAULT_OPTION)
            return confirm(text, buttons);
        show(text); // Its only button is OK.
        return OK_OPTION;
    }

    private static String textOf(Object message, String title, int kind)
    {
        if (kind < PLAIN_MESSAGE || kind > QUESTION_MESSAGE)
            throw Companion.hidden(new RuntimeException("JOptionPane: no such message type"));
        final String text = BoxText.of(message);
        if (Keyboard.lines() == 0)
            NAMES.add(title);
        return title == null || (NAMES.contains(title) && !text.isEmpty())
            ? text
            : (title + '\n' + text).trim();
    }

    private static void show(String text)
    {
        final StringBuilder box = new StringBuilder();
        for (String line : text.split("\n"))
            box.append(LINE_START).append(line).append('\n');
        Companion.print(box.toString());
    }

    /** The answer, or null for Cancel. */
    private static String ask(String text)
    {
        show(text);
        final String line = Keyboard.readln();
        if (line == null)
            System.exit(0); // Nobody is left to answer, and a real box would stay for ever.
        return line.equals(CANCEL) ? null : line;
    }

    private static int confirm(String text, int buttons)
    {
        while (true) {
            final String line = ask(text + " (yes/no)");
            if (line == null)
                return buttons == YES_NO_OPTION ? CLOSED_OPTION : CANCEL_OPTION;
            final String word = line.trim();
            if (word.equalsIgnoreCase("y") || word.equalsIgnoreCase("yes"))
                return YES_OPTION;
            if (word.equalsIgnoreCase("n") || word.equalsIgnoreCase("no"))
                return buttons == OK_CANCEL_OPTION ? CANCEL_OPTION : NO_OPTION;
        }
    }

    private static int choose(String text, Object[] options)
    {
        final String[] names = new String[options.length];
        final StringBuilder list = new StringBuilder();
        for (int at = 0; at < names.length; ++at) {
            names[at] = BoxText.of(options[at]).replace('\n', ' ');
            list.append(at == 0 ? "" : ", ").append(at + 1).append(" = ").append(names[at]);
        }
        while (true) {
            final String line = ask(text + " (" + list + ')');
            if (line == null)
                return CLOSED_OPTION;
            // The text first: in a list of numbers, a guess means itself.
            for (int at = 0; at < names.length; ++at) {
                if (line.trim().equalsIgnoreCase(names[at]))
                    return at;
            }
            for (int at = 0; at < names.length; ++at) {
                if (line.trim().equals(Integer.toString(at + 1)))
                    return at;
            }
        }
    }
}
