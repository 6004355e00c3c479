#include "gui/play/movedelegate.h"

#include "app/reviewwording.h"
#include "gui/look/axis.h"
#include "gui/look/badge.h"

namespace hilo {

namespace {

/// The numbers that were left as a bar: a mark where the guess cut it, and what stayed in colour.
void drawCut(const Canvas &canvas, const QRectF &bar, const Judgement &judgement)
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    const Range candidates = judgement.candidates;
    const Move move = judgement.move;
    const Axis axis(candidates, bar);

    canvas.box(bar, 0.15 * em, theme.line());
    canvas.box(axis.span(narrow(candidates, move).value_or(candidates), 0.2 * em), 0.15 * em,
               theme.ink(toneOf(move.hint)));

    // A wasted guess misses the bar.
    const qreal x =
        std::clamp(axis.centre(move.guess), bar.left() - 0.3 * em, bar.right() + 0.3 * em);
    canvas.box({x - em / 16, bar.top() - 0.2 * em, em / 8, bar.height() + 0.4 * em}, 0,
               theme.text());
}

Tone toneOf(Verdict verdict)
{
    const QList<Tone> verdictTones{Tone::Correct, Tone::Low, Tone::Advice, Tone::Error};
    return verdictTones.at(static_cast<int>(verdict));
}

} // namespace

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem &option,
                             const QModelIndex & /*index*/) const
{
    return {0, qRound(option.fontMetrics.height() * (m_moves.isReviewed() ? 2.45 : 2))};
}

void MoveDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    const Canvas canvas(*painter, *option.widget);
    const Theme &theme = canvas.theme();
    const qreal em = canvas.em();
    const QRectF row = QRectF(option.rect).adjusted(0, 0.08 * em, 0, -0.08 * em);
    const Tone tone = toneOf(m_moves.move(index.row()).hint);

    canvas.box(row, 0.4 * em, theme.tint(tone));
    canvas.text(canvas.mirrored({0, row.top(), 1.5 * em, row.height()}), Qt::AlignCenter,
                QString::number(index.row() + 1), {theme.quietText()});
    const QRectF badge(1.5 * em, row.center().y() - 0.6 * em, 1.2 * em, 1.2 * em);
    drawBadge(canvas, canvas.mirrored(badge), tone);

    QRectF words = row.adjusted(3.2 * em, 0, -0.4 * em, 0);
    if (m_moves.isReviewed()) {
        const Judgement &judgement = m_moves.judgement(index.row());
        QRectF lower = words.adjusted(0, 1.25 * em, 0, 0);
        words.setHeight(1.35 * em);

        const QString verdict = ReviewWording::verdict(judgement.verdict);
        const Lettering bold{theme.ink(toneOf(judgement.verdict)), 1, QFont::Bold};
        canvas.text(canvas.mirrored(words), Qt::AlignRight | Qt::AlignVCenter, verdict, bold);
        words.setRight(words.right() - canvas.widthOf(verdict, bold) - 0.3 * em);

        const QRectF bar(lower.left(), lower.top() + 0.25 * em, 0.42 * lower.width(), 0.45 * em);
        drawCut(canvas, canvas.mirrored(bar), judgement);
        lower.setLeft(bar.right() + 0.6 * em);
        const Lettering quiet{theme.quietText(), 0.85};
        QString left = m_moves.leftText(index.row());
        if (canvas.widthOf(left, quiet) > 1.2 * lower.width()) // Too long even in smaller letters.
            left = tr("%1 left").arg(judgement.left);
        canvas.text(canvas.mirrored(lower), Qt::AlignRight | Qt::AlignTop, left, quiet);
    }
    canvas.text(canvas.mirrored(words), Qt::AlignVCenter, index.data().toString(), {theme.text()});

    if (option.state.testFlag(QStyle::State_HasFocus))
        canvas.outline(row, 0.4 * em, theme.text(), em / 8);
    painter->restore();
}

} // namespace hilo
