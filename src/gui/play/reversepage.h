#pragma once

#include "game/reversemodel.h"
#include "gui/play/playpage.h"

class QPushButton;

namespace hilo {

/// The board on which HiLo guesses, with a button and a key for each answer.
class ReversePage : public PlayPage
{
    Q_OBJECT

public:
    /// A board with a model of its own, and no round until startRound().
    explicit ReversePage(QWidget *parent = nullptr);

    const Round &round() const override { return m_model.round(); }
    int gamesPlayed() const override { return m_model.gamesPlayed(); }
    Mode mode() const override { return Mode::Reverse; }
    void startRound(const Rules &rules) override { m_model.startRound(rules); }
    std::unique_ptr<Conversation> converse(Prompter &prompter) override;

private:
    QAction *addKey(QPushButton *button, const QList<QKeySequence> &keys);
    void showGuess(int guess);
    void showResult();

    ReverseModel m_model;
    QAction *m_undo = nullptr;
};

} // namespace hilo
