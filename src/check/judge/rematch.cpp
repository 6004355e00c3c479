// Finding out how a program gets from one round to the next.

#include "check/judge/studies.h"
#include "check/talk/words.h"

namespace hilo::check {

using End = Played::End;

namespace {

/// The answers that might start another round, likeliest first.
QStringList candidatesFor(Exam &exam, const QString &question)
{
    QStringList answers;
    if (const std::optional<Choices> choices = choicesIn(question)) {
        answers << choices->yes;
        if (!asksAgain(question) && !choices->no.isEmpty())
            answers << choices->no; // As for "Had enough?"
        answers << choices->yes.toLower() << choices->yes.toUpper();
    }
    for (const Manners::Opening &opening : exam.study<Learning>().manners.openings) {
        if (opening.prompt == promptOf(question))
            answers.prepend(opening.answer); // It is back at its menu.
    }
    for (const Choices &usual : usualChoices())
        answers << usual.yes << usual.yes.first(1).toUpper() + usual.yes.sliced(1);
    answers << QString("");
    answers.removeDuplicates();
    return answers;
}

/// Whether a win is followed at once by hints. If it is, whatever HiLo typed to ask for another
/// round would be a guess in that one.
bool startsUnasked(Exam &exam, const Rematch &rematch)
{
    const QString &text = rematch.first.last.text;
    if (choicesIn(text) && promptOf(text) != exam.study<Learning>().manners.guessPrompt)
        return false;
    // Twice, since the one guess may win.
    for (int run = 0; run < thresholds::sightings; ++run) {
        std::optional<Finished> finished = rematch.finishRound(exam);
        if (finished
            && exam.player().replies().read(finished->talk.guess(exam.anyOpeningGuess())).side)
            return true;
    }
    return false;
}

void findYes(Exam &exam, Rematch &rematch)
{
    rematch.way = Rematch::Way::Unanswered;
    for (const QString &answer : candidatesFor(exam, rematch.first.last.text)) {
        std::optional<Finished> finished = rematch.finishRound(exam);
        if (!finished)
            return;
        const Output reply = finished->talk.playAgain(answer);
        const Transcript transcript = finished->talk.transcript();
        if (Rematch::isInRound(exam, finished->talk)) {
            rematch.way = Rematch::Way::Asked;
            rematch.yes = answer;
            rematch.afterYes = reply;
            return;
        }
        if (rematch.refusal.isEmpty()) {
            rematch.afterYes = reply;
            rematch.refusal = transcript;
        }
    }
}

/// Rounds in one run, until the secret changes.
Series roundsInARow(Exam &exam, const Rematch &rematch)
{
    std::optional<Talk> talk;
    bool brokeOff = false;
    const Series series = Series::of(exam, [&] {
        if (!talk || !rematch.goOn(*talk)) {
            brokeOff = talk.has_value();
            talk = exam.talk();
        }
        return exam.player().play(*talk);
    });
    return brokeOff ? Series() : series;
}

} // namespace

Rematch::Rematch(Exam &exam)
{
    std::optional<Finished> finished =
        exam.study<Attempts>().canBeWon() ? finishRound(exam) : std::nullopt;
    if (!finished)
        return;
    first = finished->round;
    if (first.last.state != State::Waiting) {
        way = Way::None;
        return;
    }
    if (startsUnasked(exam, *this))
        way = Way::Unasked;
    else
        findYes(exam, *this);

    // Where rounds are often lost, a run may well break off before it has told.
    constexpr int mostRuns = 4;
    rounds.changes = isOffered() && exam.range().size() == 1;
    for (int run = 0; run < mostRuns && isOffered() && !rounds.changes && rounds.alike.isEmpty();
         ++run)
        rounds = roundsInARow(exam, *this);
}

std::optional<Finished> Rematch::finishRound(Exam &exam) const
{
    // Where tries are few, a round that is lost will do if it asks as a win does.
    constexpr int mostRuns = 200;
    const bool known = first.end == End::Won;
    for (int number = 0; number < mostRuns; ++number) {
        Talk talk = exam.talk();
        Played round = exam.player().play(talk);
        // Making sure of a new kind of win can take another line, which spoils the run.
        const bool untouched = talk.transcript().size() == round.transcript.size();
        const bool asksAlike =
            known && talk.isOpen() && promptOf(round.last.text) == promptOf(first.last.text);
        if (untouched && (round.end == End::Won || (round.end == End::Lost && asksAlike)))
            return Finished{std::move(talk), std::move(round)};
    }
    return std::nullopt;
}

bool Rematch::goOn(Talk &talk) const
{
    if (!isOffered() || !talk.isOpen() || promptOf(talk.last().text) != promptOf(first.last.text))
        return false;
    talk.playAgain(yes);
    return talk.isOpen();
}

bool Rematch::isInRound(Exam &exam, Talk &talk)
{
    if (!talk.isOpen())
        return false;
    const Replies &replies = exam.player().replies();
    const Output reply = talk.guess(exam.range().middle());
    const Replies::Reading reading = replies.read(reply);
    // A rating is thanked for in words that a win may have too, so a win must be praised.
    return (reading.side && reading.goesOn) || (reading.praises && replies.isKnownWin(reply));
}

} // namespace hilo::check
