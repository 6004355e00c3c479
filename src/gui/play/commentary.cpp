#include "gui/play/commentary.h"

#include "app/wording.h"
#include "gui/controls/phrases.h"

namespace hilo {

Commentary::Commentary(const Session &session, Board &board)
    : QObject(&board), m_session(session), m_board(board)
{
    const GameModel *game = &session.gameModel();
    connect(game, &GameModel::roundStarted, this, &Commentary::showStart);
    connect(game, &GameModel::hintGiven, this, &Commentary::showHint);
    connect(game, &GameModel::guessRejected, this, &Commentary::showRejection);
    connect(game, &GameModel::countsChanged, &board, &Board::showCounts);
    connect(game, &GameModel::adviceGiven, this, &Commentary::showAdvice);
    connect(game, &GameModel::roundEnded, this, &Commentary::showResult);

    const ReverseModel *reverse = &session.reverseModel();
    connect(reverse, &ReverseModel::guessMade, this, &Commentary::showOwnGuess);
    connect(reverse, &ReverseModel::roundEnded, this, &Commentary::showFound);
    connect(reverse, &ReverseModel::answerRefused, this, [this](const Conflict &conflict) {
        m_board.showNote(Tone::Error, Wording::conflict(conflict));
    });
}

void Commentary::showStart()
{
    const Round &round = m_session.round();
    if (!round.moves().isEmpty()) { // It is resumed.
        showHint(round.moves().last().guess, round.moves().last().hint);
        return;
    }
    const Range range = round.rules().range();
    m_board.showRound(Tone::Neutral, m_session.mode().greeting,
                      tr("Pick a number from %1 to %2.")
                          .arg(Phrases::number(range.low()), Phrases::number(range.high())));
}

void Commentary::showHint(int guess, Hint hint)
{
    if (hint == Hint::Correct)
        return; // showResult() follows.
    const QString way =
        hint == Hint::TooLow ? tr("Try a bigger number.") : tr("Try a smaller number.");
    m_board.showRound(toneOf(hint), Phrases::move({guess, hint}),
                      (Phrases::alreadyKnown(m_session.round()) + ' ' + way).trimmed());
}

void Commentary::showRejection(Rejection reason)
{
    m_board.showNote(Tone::Error, Phrases::rejection(reason, m_session.round().rules().range()));
}

void Commentary::showAdvice(Range best)
{
    m_board.mark(best);
    m_board.showNote(Tone::Advice, Phrases::advice(best, m_session.round().candidates()));
}

void Commentary::showResult(Outcome outcome)
{
    const Round &round = m_session.round();
    const Range solution = m_session.solution();
    if (outcome == Outcome::Won) {
        m_board.showRound(Tone::Correct, Phrases::move(round.moves().last()),
                          tr("You found it in %n guess(es)!", nullptr, round.counts().total));
    } else if (solution.size() == 1) {
        m_board.showRound(Tone::Info, tr("You gave up."),
                          tr("The number was %1.").arg(Phrases::number(solution.low())));
    } else {
        m_board.showRound(
            Tone::Info, tr("You gave up."),
            tr("The numbers from %1 were still possible.").arg(Phrases::range(solution)));
    }
}

void Commentary::showOwnGuess(int guess)
{
    const Round &round = m_session.round();
    m_board.showCounts(round.counts());
    m_board.showRound(Tone::Neutral, tr("Is it %1?").arg(Phrases::number(guess)),
                      round.moves().isEmpty()
                          ? tr("Think of a number between %1 and %2.")
                                .arg(Phrases::number(round.rules().range().low()),
                                     Phrases::number(round.rules().range().high()))
                          : tr("You said that %1.").arg(Phrases::move(round.moves().last())));
    m_board.mark({guess, guess});
}

void Commentary::showFound()
{
    const Round &round = m_session.round();
    m_board.showCounts(round.counts());
    m_board.showRound(Tone::Correct, Phrases::move(round.moves().last()), Wording::found(round));
}

} // namespace hilo
