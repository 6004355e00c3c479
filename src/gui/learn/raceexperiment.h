#pragma once

#include "game/strategy.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace hilo {

namespace Ui {
class RaceExperiment;
}

/// Halving, guessing at random and counting up: on one secret, and over all of them.
class RaceExperiment : public QWidget
{
    Q_OBJECT

public:
    /// A classic race for a random secret, ready to start.
    explicit RaceExperiment(QWidget *parent = nullptr);
    ~RaceExperiment() override;

private:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    [[nodiscard]] Rules rules() const;
    void drawSecret();
    bool prepare();
    void step();
    void tick();
    void showRace();
    void raceAll();
    void setPlaying(bool playing);
    void revealTable();
    void fillTable();

    std::unique_ptr<Ui::RaceExperiment> m_ui;
    JavaRandom m_random = JavaRandom::unpredictable(); ///< Not the game's: a seed must not notice.
    std::optional<Race> m_race;
    bool m_revealed = false;
    QTimer m_clock;
};

} // namespace hilo
