#include "gui/play/movelist.h"

#include "gui/play/movedelegate.h"

namespace hilo {

MoveList::MoveList(QWidget *parent) : QListView(parent)
{
    setItemDelegate(new MoveDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
}

void MoveList::setMoves(MoveModel &moves, Qt::Orientation direction)
{
    setModel(&moves);
    if (direction == Qt::Horizontal) {
        setFlow(LeftToRight);
        setSelectionMode(NoSelection);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(&moves, &MoveModel::rowsInserted, this, &MoveList::showLatest);
    } else {
        connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this](const QItemSelection &chosen) {
                    if (!chosen.isEmpty()
                        && currentIndex().data(MoveModel::JudgementRole).isValid())
                        emit rowChosen(chosen.indexes().first());
                });
        connect(&moves, &MoveModel::dataChanged, this, [this] {
            selectionModel()->clear();
            scrollToTop();
        });
    }

    // Tab skips an empty list, and a click must not take the focus from the spin box.
    const auto admitTab = [this] {
        setFocusPolicy(model()->rowCount() > 0 ? Qt::TabFocus : Qt::NoFocus);
    };
    connect(&moves, &MoveModel::rowsInserted, this, admitTab);
    connect(&moves, &MoveModel::rowsRemoved, this, admitTab);
    admitTab();
}

QSize MoveList::sizeHint() const
{
    return {0, MoveDelegate::rowHeight(fontMetrics())};
}

void MoveList::focusInEvent(QFocusEvent *event)
{
    // Qt would put the focus on the first row, which may have scrolled out of sight.
    if (!currentIndex().isValid())
        setCurrentIndex(indexAt(QPoint(isRightToLeft() ? viewport()->width() - 2 : 1, 1)));
    QListView::focusInEvent(event);
}

void MoveList::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    if (flow() == LeftToRight)
        showLatest();
}

void MoveList::showLatest()
{
    scrollTo(model()->index(model()->rowCount() - 1, 0));
}

} // namespace hilo
