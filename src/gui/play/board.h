#pragma once

#include "app/coach.h"
#include "app/session.h"
#include "gui/look/theme.h"
#include "gui/play/movemodel.h"

#include <QWidget>

namespace hilo {

class MoveInput;
class Summary;

namespace Ui {
class Board;
}

/// The hint, the controls, the number line, the guesses and the counts. When a round ends, its
/// summary and its review take the place of the controls.
///
/// It shows whatever round the session has. Commentary says what the banner should read.
class Board : public QWidget
{
    Q_OBJECT

public:
    /// A board on `session`, which must outlive it.
    explicit Board(const Session &session, QWidget *parent = nullptr);
    ~Board() override;

    /// The board's own controls.
    [[nodiscard]] MoveInput &input() const;
    /// Where the hint and the controls are, which the dialogs repeat and so may cover.
    [[nodiscard]] QWidget &promptArea() const;
    /// Hides the board's controls and lets the number line serve `other`, or with null undoes that.
    void handOver(MoveInput *other);
    /// Puts the focus where the next move is made, or on Play Again.
    void focusControls();

    /// Redraws the board from the session's round, with a new hint.
    void showRound(Tone tone, const QString &headline, const QString &detail);
    /// Shows an error or a piece of advice under the headline.
    void showNote(Tone tone, const QString &text);
    /// Shows the counts.
    void showCounts(Counts counts);
    /// Points out some of the numbers that are left, until the next showRound().
    void mark(Range numbers);

signals:
    /// Play Again was pressed.
    void playAgainRequested();
    /// The suggestion beside it was taken.
    void suggestionTaken(const hilo::Suggestion &suggestion);
    /// Damaged files were moved to the store's setAsideFolder().
    void filesSetAside(int count);

private:
    bool event(QEvent *event) override;

    void showNumber(std::optional<int> number);
    void showEnding();
    void buildEnding();
    void showMoment(const QModelIndex &row);
    void announceRound();

    std::unique_ptr<Ui::Board> m_ui;
    const Session &m_session;
    MoveModel m_moves;
    MoveInput *m_other = nullptr;

    // Built when a round first ends.
    Summary *m_summary = nullptr;
    QWidget *m_review = nullptr;
};

} // namespace hilo
