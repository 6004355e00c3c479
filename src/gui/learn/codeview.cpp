#include "gui/learn/codeview.h"

#include <QFontDatabase>

namespace hilo {

CodeView::CodeView(QWidget *parent) : Figure({24, 12}, parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setLayoutDirection(Qt::LeftToRight);
    QFont fixed; // Its size is still the window's.
    fixed.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    setFont(fixed);
}

void CodeView::setCode(const QList<CodeLine> &lines, Search::Line current)
{
    m_lines = lines;
    m_current = current;
    QStringList texts;
    for (const CodeLine &line : lines)
        texts << line.text;
    describe(texts.join('\n'));
}

void CodeView::draw(const Canvas &canvas) const
{
    const Theme &theme = canvas.theme();
    const qreal em = canvas.em();
    const qreal step = height() / qreal(std::max<qsizetype>(m_lines.size(), 1));
    qreal widest = 1;
    for (const CodeLine &line : m_lines)
        widest = std::max(widest, canvas.widthOf(line.text));
    // One size for all, or the lines would not align.
    const qreal size = std::min(0.95 * (width() - 1.2 * em) / widest, 0.88 * step / em);

    QRectF row(0, 0, width(), step);
    for (const CodeLine &line : m_lines) {
        const bool current = line.role == m_current;
        const Tone tone = line.slipped ? Tone::Error : Tone::Neutral;
        if (current || line.slipped)
            canvas.box(row, 0.3 * em, current ? theme.ink(tone) : theme.tint(tone));
        canvas.text(row.adjusted(0.6 * em, 0, 0, 0), Qt::AlignVCenter, line.text,
                    {current        ? theme.card()
                     : line.slipped ? theme.ink(tone)
                                    : theme.text(),
                     size});
        row.translate(0, step);
    }
}

} // namespace hilo
