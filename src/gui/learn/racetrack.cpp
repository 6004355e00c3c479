#include "gui/learn/racetrack.h"

#include "gui/controls/phrases.h"
#include "gui/look/axis.h"
#include "gui/look/badge.h"

namespace hilo {

RaceTrack::RaceTrack(QWidget *parent) : Figure({30, 8}, parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RaceTrack::setRace(const std::optional<Race> &race)
{
    m_race = race;
    QStringList lanes;
    for (const Strategy strategy : strategies)
        lanes << nameOf(strategy) + (race ? ": " + statusOf(race->round(strategy)) : QString());
    describe(lanes.join(". "));
}

QString RaceTrack::nameOf(Strategy strategy)
{
    if (strategy == Strategy::Halving)
        return tr("Halving");
    return strategy == Strategy::Random ? tr("At random") : tr("Counting up");
}

QString RaceTrack::statusOf(const Round &round)
{
    QString left = Phrases::numbersLeft(round.candidates().size());
    if (round.isOver())
        return tr("Found in %n guess(es)", nullptr, round.counts().total);
    if (round.moves().isEmpty())
        return left;
    return tr("Guess %1: %2, %3")
        .arg(round.counts().total)
        .arg(Phrases::move(round.moves().last()), left);
}

void RaceTrack::draw(const Canvas &canvas) const
{
    if (!m_race)
        return;
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    const qreal laneHeight = height() / qreal(strategies.size());

    qreal middle = laneHeight / 2;
    for (const Strategy strategy : strategies) {
        const Round &round = m_race->round(strategy);
        const Tone tone =
            round.moves().isEmpty() ? Tone::Neutral : toneOf(round.moves().last().hint);
        drawBadge(canvas, canvas.mirrored({0, middle - 0.85 * em, 1.7 * em, 1.7 * em}), tone);

        const QRectF words(2.3 * em, middle - 1.1 * em, width() - 2.3 * em, 1.2 * em);
        canvas.text(canvas.mirrored(words), Qt::AlignVCenter, nameOf(strategy),
                    {theme.text(), 1, QFont::Bold});
        const Lettering status =
            round.isOver() ? Lettering{theme.ink(tone), 1, QFont::Bold} : Lettering{theme.text()};
        canvas.text(canvas.mirrored(words.adjusted(9 * em, 0, 0, 0)),
                    Qt::AlignRight | Qt::AlignVCenter, statusOf(round), status);

        const QRectF track =
            canvas.mirrored({words.left(), words.bottom() + 0.1 * em, words.width(), 0.7 * em});
        const Axis axis(round.rules().range(), track);
        canvas.box(track, 0.2 * em, theme.line());
        canvas.box(axis.span(round.candidates(), 0.25 * em), 0.2 * em, theme.ink(tone));

        // The secret, as a ring.
        const QRectF ring(axis.centre(m_race->secret()) - 0.3 * em, track.top() + 0.05 * em,
                          0.6 * em, 0.6 * em);
        canvas.box(ring, em, round.isOver() ? theme.ink(tone) : theme.card());
        canvas.outline(ring, 0.3 * em, theme.text(), em / 12);
        middle += laneHeight;
    }
}

} // namespace hilo
