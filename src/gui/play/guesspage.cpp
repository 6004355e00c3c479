#include "gui/play/guesspage.h"

#include "app/guessconversation.h"
#include "app/wording.h"
#include "gui/play/phrases.h"

#include "ui_guesscontrols.h"
#include "ui_playpage.h"

namespace hilo {

GuessPage::GuessPage(GameModel &model, QWidget *parent)
    : PlayPage(parent), m_model(model), m_controls(std::make_unique<Ui::GuessControls>())
{
    m_controls->setupUi(board().moveControls);
    setMoveControl(m_controls->guessBox);

    connect(m_controls->guessBox, &NumberBox::entered, this, &GuessPage::submit);
    connect(m_controls->guessButton, &QPushButton::clicked, this, &GuessPage::submit);
    connect(board().numberLine, &NumberLine::numberClicked, this, [this](int number) {
        if (m_model.isPlaying() && m_controls->guessBox->isEnabled()) {
            m_controls->guessBox->setNumber(number);
            m_controls->guessBox->selectAll();
            focusControls();
        }
    });

    connect(&model, &GameModel::roundStarted, this, &PlayPage::roundStarted);
    connect(&model, &GameModel::roundStarted, this, &GuessPage::showStart);
    connect(&model, &GameModel::adviceGiven, this, &GuessPage::showAdvice);
    connect(&model, &GameModel::hintGiven, this, &GuessPage::showHint);
    connect(&model, &GameModel::guessRejected, this, &GuessPage::showRejection);
    connect(&model, &GameModel::countsChanged, board().countBars, &CountBars::setCounts);
    connect(&model, &GameModel::roundEnded, this, &GuessPage::showResult);
}

GuessPage::~GuessPage() = default;

Mode GuessPage::mode() const
{
    return m_model.opponent() == Opponent::Dodger ? Mode::Dodger : Mode::Secret;
}

std::unique_ptr<Conversation> GuessPage::converse(Prompter &prompter)
{
    return std::make_unique<GuessConversation>(m_model, prompter);
}

void GuessPage::submit()
{
    m_model.submit(m_controls->guessBox->text());
}

void GuessPage::showStart()
{
    const Range range = round().rules().range();
    m_controls->guessBox->setRange(range);
    if (!round().moves().isEmpty()) { // It is resumed.
        showHint(round().moves().last().guess, round().moves().last().hint);
        return;
    }
    m_controls->guessBox->startOver();
    showRound(
        m_model.solution(), Tone::Neutral,
        mode() == Mode::Dodger ? tr("Catch the dodger!") : tr("Guess my number!"),
        tr("Type a number from %1 to %2 and press Enter.").arg(range.low()).arg(range.high()));
}

void GuessPage::showHint(int guess, Hint hint)
{
    m_controls->guessBox->startOver(guess);
    if (hint == Hint::Correct)
        return; // showResult() follows.
    showRound(m_model.solution(), toneOf(hint), Phrases::move({guess, hint}),
              hint == Hint::TooLow ? tr("Try a bigger number.") : tr("Try a smaller number."));
}

void GuessPage::showRejection(Rejection reason)
{
    showNote(Tone::Error, Wording::rejection(reason, round().rules().range()));
    m_controls->guessBox->selectAll();
}

void GuessPage::showAdvice(Range best)
{
    const Range candidates = round().candidates();
    board().numberLine->mark(best);
    if (candidates.size() == 1) {
        showNote(Tone::Advice, tr("Only %1 is left, so that must be it.").arg(candidates.low()));
        return;
    }
    // The middle, since the promise does not hold for every best guess.
    const qint64 most = candidates.size() / 2;
    showNote(Tone::Advice,
             tr("Best: %1. Try %2: whatever the answer, at most %3 number(s) are left.", nullptr,
                Phrases::plural(most))
                 .arg(Phrases::range(best))
                 .arg(candidates.middle())
                 .arg(most));
}

void GuessPage::showResult(Outcome outcome)
{
    const Range solution = m_model.solution();
    if (outcome == Outcome::Won) {
        showRound(solution, Tone::Correct, Phrases::move(round().moves().last()),
                  tr("You found it in %n guess(es)!", nullptr, round().counts().total));
    } else {
        showRound(solution, Tone::Neutral, tr("You gave up."), Wording::reveal(solution));
    }
}

} // namespace hilo
