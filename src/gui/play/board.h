#pragma once

#include "app/coach.h"
#include "app/session.h"
#include "gui/play/numberview.h"

#include <QWidget>

namespace hilo {

class MoveInput;
class ReviewCard;
class Summary;

namespace Ui {
class Board;
}

/// The verdict, the controls, the numbers, the guesses and the counts. When a round ends, its
/// summary takes the place of the controls, and its review can open beside the numbers.
///
/// It listens to the session's models, and shows whatever round they have.
class Board : public QWidget
{
    Q_OBJECT

public:
    /// A board on `session`, which must outlive it.
    explicit Board(const Session &session, QWidget *parent = nullptr);
    ~Board() override;

    /// The board's own controls.
    [[nodiscard]] MoveInput &input() const;
    /// Where the verdict and the controls are.
    [[nodiscard]] QWidget &promptArea() const;
    /// An empty place above the numbers, for a dialog to lie over and to set the height of.
    [[nodiscard]] QWidget &boxPlace() const;
    /// Puts that place where the verdict and the controls are, and lets the numbers serve `other`.
    /// Null undoes that.
    void handOver(MoveInput *other);
    /// Puts the focus where the next move is made, or on Play Again.
    void focusControls();
    /// Chooses whether a round that is over has its review open.
    void setReviewOpen(bool open);

signals:
    /// Play Again was pressed.
    void playAgainRequested();
    /// The player has opened or closed the review.
    void reviewToggled(bool open);
    /// The review's suggestion was taken.
    void suggestionTaken(const hilo::Suggestion &suggestion);
    /// The round has turned out to be the best of its game.
    void recordSet();
    /// Damaged files were moved to the store's setAsideFolder().
    void filesSetAside(int count);

private:
    bool event(QEvent *event) override;

    void listen();
    void showRound();
    void showAdvice();
    void showNote(Tone tone, const QString &text);
    void showNumber(std::optional<int> number);
    void showEnding();
    void buildEnding();
    void showReview();
    void showMoment(std::optional<int> guess);
    void announceRound();
    [[nodiscard]] Scene sceneNow() const;
    [[nodiscard]] NumberView &numbers() const;

    std::unique_ptr<Ui::Board> m_ui;
    const Session &m_session;
    MoveInput *m_other = nullptr;
    bool m_reviewOpen = false;

    // Built when a round first ends.
    Summary *m_summary = nullptr;
    ReviewCard *m_review = nullptr;
};

} // namespace hilo
