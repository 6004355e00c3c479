#pragma once

#include "app/conversation.h"
#include "app/mode.h"
#include "gui/look/theme.h"

#include <QWidget>

#include <memory>

namespace hilo {

namespace Ui {
class PlayPage;
}

/// The board: the hint, the number line, the list of guesses and the counts.
///
/// A subclass adds the controls for one way to play, and connects its model to the board.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    ~PlayPage() override;

    /// The round on the board.
    [[nodiscard]] virtual const Round &round() const = 0;
    /// How many rounds have started on this board.
    [[nodiscard]] virtual int gamesPlayed() const = 0;
    /// The way in which this round is played.
    [[nodiscard]] virtual Mode mode() const = 0;
    /// Starts another round in the same mode.
    virtual void startRound(const Rules &rules) = 0;
    /// The same game in words, for the dialogs.
    [[nodiscard]] virtual std::unique_ptr<Conversation> converse(Prompter &prompter) = 0;

    /// Puts the focus where the next move is made, or on Play Again.
    void focusControls();
    /// Lets the board take input, or not while the dialogs do.
    void setControlsEnabled(bool enabled);
    /// Where the hint and the controls are.
    [[nodiscard]] QRect promptArea() const;

signals:
    /// A round has started, and this board should be in front.
    void roundStarted();
    /// The round started, moved on or ended.
    void roundChanged();
    /// Play Again was pressed.
    void playAgainRequested();

protected:
    /// An empty board.
    explicit PlayPage(QWidget *parent);

    /// The board's widgets.
    [[nodiscard]] Ui::PlayPage &board() const { return *m_ui; }
    /// Names the control that has the focus while the round is on. A focus proxy would do the
    /// same, but would also be a stop of its own for Tab.
    void setMoveControl(QWidget *control) { m_moveControl = control; }
    /// Redraws the board from round(), with a new hint. `left` are the numbers not ruled out.
    void showRound(Range left, Tone tone, const QString &headline, const QString &detail);
    /// Shows an error or a piece of advice under the controls.
    void showNote(Tone tone, const QString &text);

private:
    bool event(QEvent *event) override;
    void announceRound();
    void showMode();
    void showReview();

    std::unique_ptr<Ui::PlayPage> m_ui;
    QWidget *m_moveControl = nullptr;
};

} // namespace hilo
