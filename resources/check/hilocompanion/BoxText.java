package hilocompanion;

import java.awt.Component;
import java.awt.HeadlessException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Locale;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.text.MutableAttributeSet;
import javax.swing.text.html.HTML;
import javax.swing.text.html.HTMLEditorKit;
import javax.swing.text.html.parser.ParserDelegator;

/** Turns what a box shows into plain lines. */
final class BoxText
{
    private BoxText() {}

    /** The lines of a message, or of an option. */
    static String of(Object message)
    {
        if (message instanceof String) {
            final String text = ((String)message).replace("\r", "");
            final int html = ('\n' + text).toLowerCase(Locale.ROOT).indexOf("\n<html>");
            return (html < 0 ? text : text.substring(0, html) + Html.plain(text.substring(html)))
                .trim();
        }
        if (message instanceof Object[]) {
            final StringBuilder lines = new StringBuilder();
            for (Object part : (Object[])message)
                lines.append(of(part)).append('\n');
            return lines.toString().trim();
        }
        if (message == null || message instanceof Icon)
            return "";
        if (message instanceof JLabel)
            return of(((JLabel)message).getText());
        // Fields and buttons of the student's own make it a window like any other.
        if (message instanceof Component)
            throw Companion.hidden(new HeadlessException());
        return of(message.toString());
    }

    /** Collects the text that Swing's own parser finds. */
    private static final class Html extends HTMLEditorKit.ParserCallback
    {
        private final StringBuilder text = new StringBuilder();
        private boolean isInHead;

        static String plain(String html)
        {
            final Html reader = new Html();
            try {
                new ParserDelegator().parse(new StringReader(html.replace("\n", "<br>")), reader,
                                            true);
            } catch (IOException impossible) {
                return html;
            }
            return reader.text.toString().replace('\u00a0', ' ');
        }

        @Override public void handleText(char[] letters, int position)
        {
            if (!isInHead)
                text.append(letters);
        }

        @Override public void handleStartTag(HTML.Tag tag, MutableAttributeSet set, int position)
        {
            isInHead |= tag == HTML.Tag.HEAD;
            separate(tag);
        }

        @Override public void handleEndTag(HTML.Tag tag, int position)
        {
            isInHead &= tag != HTML.Tag.HEAD;
            separate(tag);
        }

        @Override public void handleSimpleTag(HTML.Tag tag, MutableAttributeSet set, int position)
        {
            separate(tag);
        }

        private void separate(HTML.Tag tag)
        {
            if (tag.breaksFlow() && text.length() > 0 && text.charAt(text.length() - 1) != '\n')
                text.append('\n');
        }
    }
}
