#include "gui/play/movelist.h"

#include "gui/play/movedelegate.h"

namespace hilo {

MoveList::MoveList(QWidget *parent) : QListView(parent)
{
    setModel(&m_moves);
    setItemDelegate(new MoveDelegate(m_moves, this));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus); // A click must not take the focus from the spin box.
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
}

void MoveList::setRound(const Round &round)
{
    m_moves.setRound(round);
    if (round.isOver())
        scrollToTop();
    else
        scrollToBottom();
}

void MoveList::focusInEvent(QFocusEvent *event)
{
    // Qt would put the focus on the first row, which may have scrolled out of sight.
    if (!currentIndex().isValid())
        setCurrentIndex(indexAt(QPoint(1, 1)));
    QListView::focusInEvent(event);
}

void MoveList::paintEvent(QPaintEvent *event)
{
    if (m_moves.rowCount({}) > 0) {
        QListView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    const Canvas canvas(painter, *this);
    canvas.text(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                tr("No guesses yet.\nEach one will appear here."), {canvas.theme().quietText()});
    if (hasFocus())
        canvas.outline(viewport()->rect(), 0.4 * canvas.em(), canvas.theme().text(),
                       canvas.em() / 8);
}

} // namespace hilo
