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
    /// What a strategy is called.
    [[nodiscard]] static QString nameOf(Strategy strategy);

private:
    void draw(const Canvas &canvas) const override;
    [[nodiscard]] static QString statusOf(const Round &round);

    std::optional<Race> m_race;
};

} // namespace hilo
