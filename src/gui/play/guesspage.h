#pragma once

#include "game/gamemodel.h"
#include "gui/play/playpage.h"

namespace hilo {

namespace Ui {
class GuessControls;
}

/// The board on which the player guesses: it sends text to a GameModel and listens to its signals.
class GuessPage : public PlayPage
{
    Q_OBJECT

public:
    /// The model must outlive the page.
    explicit GuessPage(GameModel &model, QWidget *parent = nullptr);
    ~GuessPage() override;

    const Round &round() const override { return m_model.round(); }
    int gamesPlayed() const override { return m_model.gamesPlayed(); }
    Mode mode() const override;
    void startRound(const Rules &rules) override { m_model.startRound(rules, m_model.opponent()); }
    std::unique_ptr<Conversation> converse(Prompter &prompter) override;

private:
    void submit();
    void showStart();
    void showHint(int guess, Hint hint);
    void showRejection(Rejection reason);
    void showAdvice(Range best);
    void showResult(Outcome outcome);

    GameModel &m_model;
    std::unique_ptr<Ui::GuessControls> m_controls;
};

} // namespace hilo
