#pragma once

#include "game/strategy.h"
#include "gui/look/figure.h"

namespace hilo {

/// A lane for each strategy, on which its candidates close in on the secret.
class RaceTrack : public Figure
{
    Q_OBJECT

public:
    /// An empty track.
    explicit RaceTrack(QWidget *parent = nullptr);

    /// Shows where `race` stands, or nothing.
    void setRace(const std::optional<Race> &race);
    /// Shows how many races each has won, in place of a race.
    void setTally(const Tally &tally);
    /// What a strategy is called.
    [[nodiscard]] static QString nameOf(Strategy strategy);

private:
    void draw(const Canvas &canvas) const override;
    void describeLanes();
    void drawLane(const Canvas &canvas, const QRectF &track, const Round &round) const;
    [[nodiscard]] QString statusOf(Strategy strategy) const;
    [[nodiscard]] int races() const;

    std::optional<Race> m_race;
    std::optional<Tally> m_tally;
};

} // namespace hilo
