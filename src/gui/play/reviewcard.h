#pragma once

#include "app/coach.h"
#include "app/session.h"
#include "gui/look/card.h"
#include "gui/look/theme.h"
#include "gui/play/movemodel.h"

namespace hilo {

namespace Ui {
class ReviewCard;
}

/// The review of a round: a row for each guess, choices and luck for those who ask, and now and
/// then a suggestion. Its sentences need the board's whole width, so it hands them on.
class ReviewCard : public Card
{
    Q_OBJECT

public:
    /// A card for the rounds of `session`, which must outlive it.
    ReviewCard(const Session &session, QWidget *parent);
    ~ReviewCard() override;

    /// Choices or Luck? and the suggestion. The board finds them a place, to leave the rows theirs.
    [[nodiscard]] QWidget &offers() const;
    /// Reviews the round that has just ended. Call it once for each.
    void showRound();
    /// Chooses no row, and explains the round as a whole.
    void showOverview();

signals:
    /// There is something to say about the round, or about the guess that was chosen.
    void explained(hilo::Tone tone, const QString &text);
    /// The guess with this index was chosen, or none.
    void guessChosen(std::optional<int> index);
    /// The suggestion was taken.
    void suggestionTaken(const hilo::Suggestion &suggestion);

private:
    [[nodiscard]] QString why(const Judgement &judgement) const;
    [[nodiscard]] QString reservation() const;

    std::unique_ptr<Ui::ReviewCard> m_ui;
    const Session &m_session;
    Review m_review;
    MoveModel m_moves;
    Coach m_coach;
    std::optional<Suggestion> m_suggestion;
};

} // namespace hilo
