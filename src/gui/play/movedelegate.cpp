#include "gui/play/movedelegate.h"

#include "gui/controls/phrases.h"
#include "gui/look/axis.h"
#include "gui/look/badge.h"
#include "gui/play/movemodel.h"

namespace hilo {

namespace {

Tone toneOf(const Judgement &judgement)
{
    if (judgement.verdict == Verdict::Best || judgement.move.hint == Hint::Correct)
        return Tone::Correct;
    if (judgement.verdict == Verdict::Good)
        return Tone::Low;
    return judgement.verdict == Verdict::Weak ? Tone::Advice : Tone::Error;
}

/// The numbers that were left as a bar, with those that the guess left in colour.
void drawCut(const Canvas &canvas, const QRectF &bar, const Judgement &judgement)
{
    const Range candidates = judgement.candidates;
    const Range left = narrow(candidates, judgement.move).value_or(candidates);
    canvas.box(bar, bar.height(), canvas.theme().line());
    canvas.box(Axis(candidates, bar).span(left, bar.height()), bar.height(),
               canvas.theme().ink(toneOf(judgement.move.hint)));
}

/// Draws the verdict and the better guesses at the end of `words`, and returns the room before.
QRectF drawJudgement(const Canvas &canvas, QRectF words, const QModelIndex &index)
{
    const qreal em = canvas.em();
    const auto judgement = index.data(MoveModel::JudgementRole).value<Judgement>();
    drawCut(canvas,
            canvas.mirrored({words.left(), words.bottom() - 0.3 * em, words.width(), 0.18 * em}),
            judgement);
    words.setBottom(words.bottom() - 0.3 * em);

    // The guess itself comes first. What has no room beside it shows when the row is chosen.
    const qreal guess = canvas.widthOf(Phrases::number(judgement.move.guess), {{}, 1, QFont::Bold});
    const auto drawAtEnd = [&](const QString &text, const Lettering &lettering) {
        const qreal room =
            std::min(canvas.widthOf(text, lettering), words.width() - guess - 0.4 * em);
        if (room < 0.8 * canvas.widthOf(text, lettering))
            return;
        canvas.text(canvas.mirrored({words.right() - room, words.top(), room, words.height()}),
                    Qt::AlignRight | Qt::AlignVCenter, text, lettering);
        words.setRight(words.right() - room - 0.4 * em);
    };
    drawAtEnd(index.data(MoveModel::VerdictRole).toString(),
              {canvas.theme().ink(toneOf(judgement)), 0.92, QFont::Bold});
    drawAtEnd(index.data(MoveModel::BetterRole).toString(), {canvas.theme().text(), 0.85});
    return words;
}

} // namespace

QSize MoveDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    // All alike, so that a long round takes no longer to lay out.
    const QString longest = index.data(MoveModel::LongestRole).toString();
    const QFontMetrics &font = option.fontMetrics;
    return {font.horizontalAdvance(longest) * 6 / 5 + font.height() * 5 / 2, rowHeight(font)};
}

void MoveDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    const Canvas canvas(*painter, *option.widget);
    const Theme &theme = canvas.theme();
    const qreal em = canvas.em();
    const QRectF face = QRectF(option.rect).adjusted(0.1 * em, 0.06 * em, -0.1 * em, -0.06 * em);
    const QRectF row = canvas.mirrored(face);
    const auto move = index.data(MoveModel::MoveRole).value<Move>();
    const Tone tone = toneOf(move.hint);

    canvas.box(face, 0.4 * em, theme.tint(tone));
    const QRectF badge(row.left() + 0.3 * em, row.center().y() - 0.58 * em, 1.16 * em, 1.16 * em);
    drawBadge(canvas, canvas.mirrored(badge), tone);

    QRectF words = row.adjusted(1.8 * em, 0, -0.4 * em, 0);
    // The badge says which way it was wrong. Words say it too, where all rows have the room.
    const bool roomy =
        words.width() > 16 * em + 2 * canvas.widthOf(index.data(MoveModel::LongestRole).toString());
    if (index.data(MoveModel::JudgementRole).isValid())
        words = drawJudgement(canvas, words, index);
    canvas.text(canvas.mirrored(words), Qt::AlignVCenter,
                roomy ? index.data().toString() : Phrases::number(move.guess),
                {theme.text(), 1, QFont::Bold});

    if (option.state.testFlag(QStyle::State_HasFocus))
        canvas.outline(face, 0.4 * em, theme.text(), em / 6);
    else if (option.state.testFlag(QStyle::State_Selected))
        canvas.outline(face, 0.4 * em, theme.ink(Tone::Neutral), em / 9);
    painter->restore();
}

} // namespace hilo
