// Finding out how a program gets from one round to the next.

#include "check/judge/studies.h"
#include "check/talk/counts.h"
#include "check/talk/direction.h"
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
    for (const Script::Step &step : exam.study<Opening>().script.opening) {
        if (step.prompt == promptOf(question))
            answers.prepend(step.answer); // It is back at its menu.
    }
    for (const Choices &usual : usualChoices())
        answers << usual.yes << usual.yes.first(1).toUpper() + usual.yes.sliced(1);
    answers << optionsIn(lastLines(question, 1)) << QString("");
    answers.removeDuplicates();
    return answers;
}

/// Gives the sequel's answer, and plays what comes. True if that is a round.
bool playNext(Exam &exam, Sequel &sequel)
{
    const Played &round = sequel.round;
    const Range range = exam.range();
    QList<qint64> first{round.secret.value_or(range.middle())};
    // Where the words of a win are unknown, only a hint shows that guesses are still taken.
    if (!sequel.yes && !exam.player().replies().read(round.last).praises)
        first.prepend(first[0] == range.high() ? range.low() : range.high());
    sequel.next = exam.play(sequel.after(round), first);
    return !sequel.next.replies.isEmpty() && Rematch::isOfRound(exam, sequel.next.replies.first());
}

Sequel sequelTo(Exam &exam, const Played &round)
{
    Sequel sequel{round};
    const QString &text = round.last.text;
    if (round.last.state != State::Waiting)
        return sequel;
    // If hints follow at once, whatever HiLo typed to ask for a round would be a guess in it.
    if ((!choicesIn(text) || promptOf(text) == exam.study<Opening>().script.guessPrompt)
        && playNext(exam, sequel)) {
        sequel.way = Rematch::keepsSecret(round, sequel.next) ? Sequel::Way::SameRound
                                                              : Sequel::Way::Unasked;
        return sequel;
    }
    // One that waits after its praise or its count, and then ends, only keeps its window open.
    if (sequel.next.last.state == State::Exited
        && (saysWin(promptOf(text)) || (claimIn(lastLines(text, 1)) && !asksAgain(text)))
        && !text.trimmed().endsWith('?'))
        return {round};
    std::optional<Sequel> refused;
    for (const QString &answer : candidatesFor(exam, text)) {
        sequel.yes = answer;
        sequel.way = playNext(exam, sequel) ? Sequel::Way::Asked : Sequel::Way::Unanswered;
        // If it takes only an answer that it does not offer, the one that it offers is at fault.
        const Choices offered = choicesIn(text).value_or(Choices());
        const bool isOther =
            offersAgain(text) && refused && refused->yes == offered.yes
            && refused->next.last.state != State::Waiting
            && !QStringList{offered.yes, offered.no}.contains(answer, Qt::CaseInsensitive);
        if (sequel.isOffered())
            return isOther ? *refused : sequel;
        refused = refused.value_or(sequel);
    }
    return refused.value_or(sequel);
}

} // namespace

bool Sequel::asksAs(const Output &output) const
{
    return output.state == State::Waiting && promptOf(output.text) == promptOf(round.last.text);
}

Setup Sequel::after(const Played &first) const
{
    return {first.setup.steering, first.guesses, first.end == End::Won, yes};
}

bool Sequel::goOn(Talk &talk) const
{
    return isOffered() && asksAs(talk.last()) && talk.playAgain(yes).state == State::Waiting;
}

Rematch::Rematch(Exam &exam)
{
    const auto &rounds = exam.study<Rounds>();
    if (!rounds.canBeWon())
        return;
    Sequel first = sequelTo(exam, rounds.won.first());
    // By chance, the new secret may be the guess that the program still holds.
    const auto other = std::ranges::find_if(
        rounds.won, [&first](const Played &each) { return each.secret != first.round.secret; });
    if (first.way == Sequel::Way::Unanswered && first.next.guesses.isEmpty()
        && other != rounds.won.end()) {
        Sequel second{*other, Sequel::Way::Asked, first.yes};
        first = playNext(exam, second) ? second : first;
    }
    sequels << first;

    QList<Played> others = rounds.ending(End::Lost);
    others.removeIf([](const Played &each) { return each.allows(each.guesses.last()); });
    others = others.mid(others.size() - 1);
    if (exam.player().tries())
        others << rounds.won.last();
    for (const Played &round : std::as_const(others)) {
        if (first.way == Sequel::Way::Asked && first.asksAs(round.last))
            playNext(exam, sequels.emplace_back(Sequel{round, first.way, first.yes}));
        else if (round.end == End::Lost
                 && (offersAgain(round.last.text)
                     || (round.last.state == State::Waiting && asksAgain(round.last.text))))
            sequels << sequelTo(exam, round);
    }
}

bool Rematch::isOfRound(Exam &exam, const Output &reply)
{
    const Replies &replies = exam.player().replies();
    const Replies::Reading reading = replies.read(reply);
    // A rating is thanked for in words that a win may have too, so a win must be praised.
    return (reading.side && (reading.goesOn || replies.nameDirections()))
           || (reading.praises && replies.isKnownWin(reply));
}

bool Rematch::keepsSecret(const Played &round, const Played &next)
{
    return next.end == End::Won && next.secret == round.secret && !round.draws.isEmpty()
           && next.draws.isEmpty();
}

} // namespace hilo::check
