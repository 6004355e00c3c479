#include "gui/play/movelist.h"

#include "gui/play/movedelegate.h"

namespace hilo {

MoveList::MoveList(QWidget *parent) : QListView(parent)
{
    setModel(&m_moves);
    setItemDelegate(new MoveDelegate(m_moves, this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
}

void MoveList::setRound(const Round &round)
{
    m_moves.setRound(round);
    // A click must not take the focus from the spin box, and an empty list has no row to show it.
    setFocusPolicy(round.moves().isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    if (round.isOver())
        scrollToTop();
    else
        scrollToBottom();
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
}

} // namespace hilo
