#include "gui/play/movelist.h"

#include "gui/look/badge.h"

#include <QStyledItemDelegate>

namespace hilo {

namespace {

/// Paints a row: its number, the hint's badge, and the hint in words.
class MoveDelegate : public QStyledItemDelegate
{
public:
    MoveDelegate(const MoveModel &moves, QObject *parent)
        : QStyledItemDelegate(parent), m_moves(moves)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        const Canvas canvas(*painter, *option.widget);
        const Theme &theme = canvas.theme();
        const qreal em = canvas.em();
        const QRectF row = QRectF(option.rect).adjusted(0, 0.1 * em, 0, -0.1 * em);
        const Tone tone = toneOf(m_moves.move(index.row()).hint);

        canvas.box(row, 0.4 * em, theme.tint(tone));
        canvas.text(canvas.mirrored({0, row.top(), 1.8 * em, row.height()}), Qt::AlignCenter,
                    QString::number(index.row() + 1), {theme.quietText()});
        const QRectF badge(1.9 * em, row.center().y() - 0.6 * em, 1.2 * em, 1.2 * em);
        drawBadge(canvas, canvas.mirrored(badge), tone);
        canvas.text(canvas.mirrored(row.adjusted(3.6 * em, 0, -0.3 * em, 0)), Qt::AlignVCenter,
                    index.data().toString(), {theme.text()});

        if (option.state.testFlag(QStyle::State_HasFocus))
            canvas.outline(row, 0.4 * em, theme.text(), em / 8);
        painter->restore();
    }

private:
    const MoveModel &m_moves;
};

} // namespace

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
