// Playing again: whether it is offered, brings a fresh round, and can be declined.

#include "check/judge/studies.h"
#include "check/talk/sentence.h"

namespace hilo::check {

using End = Played::End;
using Way = Sequel::Way;

namespace {

/// What "no" leads to.
enum class After { Ends, PlaysOn, AsksAgain, Breaks, Unknown };

bool isDemanded(const Exam &exam)
{
    const Game game = exam.settings().rules.value_or(Rules(Game::Custom)).game();
    return game == Game::Classic || game == Game::Thousand;
}

/// Whether HiLo typed something after the last guess: an Enter, a name, or a yes to "Go on?".
bool wasAnswered(const Played &round)
{
    return round.transcript.at(round.transcript.size() - 2).text
           != QString::number(round.guesses.last());
}

bool isSameQuestion(const Output &one, const Output &other)
{
    return one.state == State::Waiting
           && clausesOf(lastLines(one.text, 1)) == clausesOf(lastLines(other.text, 1));
}

/// The sentence's own place for the mishap is left for mishap() to fill.
QString answerIsMisread(const QString &answer)
{
    return Exam::tr("After “%1” to playing again, %2: check how the answer is read and compared.")
        .arg(answer);
}

/// For a program that ends, or starts the next round, with no question that it waits at.
Evidence asksNothing(Exam &exam, const Sequel &sequel)
{
    const Played &round = sequel.round;
    const bool ends = sequel.way == Way::None;
    // An Enter or a "Go on?" that HiLo has answered may have been the offer.
    if (ends && wasAnswered(round)
        && (!exam.study<Opening>().script.goOnPrompt.isEmpty()
            || (isDemanded(exam) && asksAgain(round.last.text))))
        return Evidence::nothing(
            Exam::tr("After a win it goes on without a question that HiLo could answer with no."),
            round.transcript);

    const QList<Played> &rounds = exam.study<Rounds>().all;
    const auto sightings = [&rounds](const auto &test) {
        return Trials(std::ranges::count_if(rounds, test), thresholds::sightings);
    };
    if (offersAgain(round.last.text) && !wasAnswered(round)) {
        const QString cause = exam.causeOf(Symptom::AnswerSkipped);
        const QString message =
            ends ? Exam::tr(
                "It asks about playing again, but ends without waiting for the answer: the "
                "line end after the last guess is probably read as the answer.")
                 : Exam::tr(
                     "It asks about playing again, but goes on without waiting for the answer.");
        return Evidence::worded(
            message + cause, round.transcript,
            !cause.isEmpty() || (ends && mentions(lastLines(round.last.text, 3), Meaning::Again)),
            sightings([](const Played &each) { return offersAgain(each.last.text); }));
    }
    if (!ends && !exam.study<LaterVariety>().alike.isEmpty())
        return Evidence::nothing(Exam::tr("After a win it goes on asking, with the same secret."),
                                 sequel.next.transcript);
    const QString unasked = Exam::tr("It starts the next round without asking.");
    if (!isDemanded(exam))
        return Evidence::absent(ends ? Exam::tr("It plays one round.") : unasked);
    if (!ends)
        return Evidence::nothing(unasked, round.transcript);
    return Evidence::observed(Exam::tr("It ends after one round, but the exercise asks it to offer "
                                       "another: put the round inside a loop."),
                              round.transcript, sightings([](const Played &each) {
                                  return each.last.state == State::Exited;
                              }));
}

/// What is wrong with `next`, which is what the sequel's yes brought.
std::optional<Evidence> faultAfterYes(Exam &exam, const Sequel &sequel, const Played &next)
{
    const Output &question = sequel.round.last;
    const QString yes = sequel.yes.value_or(QString());
    // Only an answer that the program offers, or has taken before, is not HiLo's own idea.
    const bool isMeant = sequel.way == Way::Asked || offersAgain(question.text);
    if (next.earlierRounds == 0 || !isMeant)
        return std::nullopt;
    const bool isOver =
        next.last.state == State::Exited || isSameQuestion(next.last, question)
        || (sequel.way == Way::Asked && offersAgain(next.last.text) && next.guesses.isEmpty());
    if (next.guesses.isEmpty() && next.last.state != State::Waiting && sequel.way != Way::Asked)
        return exam.mishap(answerIsMisread(yes)
                               + (isOver ? exam.causeOf(Symptom::AnswerIgnored) : QString()),
                           next.last.state, next.transcript, seen());
    if (next.last.isBroken() && (sequel.way == Way::Asked || next.guesses.isEmpty()))
        return exam.mishap(Exam::tr("In the next round, %1."), next.last.state, next.transcript,
                           seen());

    const bool isCutShort =
        next.guesses.size() == 1 && next.end != End::Won
        && (sequel.way == Way::Asked
            || questionIn(next.transcript.at(next.transcript.size() - 3).text) == Asks::Guess)
        && exam.player().tries().value_or(3) >= 3
        && !exam.player().replies().read(next.last).praises;
    if (isOver && (next.guesses.isEmpty() || isCutShort))
        return Evidence::observed(
            Exam::tr("“%1” to playing again brings no whole round: set the guess and the tries "
                     "back, and pick a new secret, inside the loop that plays again.")
                .arg(yes),
            next.transcript, seen());
    const Replies &replies = exam.player().replies();
    if (replies.learntSideOf(clausesOf(next.opening)) && replies.nameDirections()
        && !replies.learntSideOf(clausesOf(exam.study<Opening>().text)))
        return Evidence::observed(Exam::tr("The next round gives a hint before any guess: ask for "
                                           "its first guess inside the loop that plays again."),
                                  next.transcript, seen());
    const bool endsUnasked = next.last.state == State::Exited && sequel.way == Way::Asked
                             && sequel.round.end == End::Won;
    const bool goesOnUnasked =
        next.last.state == State::Waiting && !sequel.asksAs(next.last)
        && promptOf(next.last.text) == exam.study<Opening>().script.guessPrompt;
    if (next.end == End::Won && (endsUnasked || goesOnUnasked))
        return Evidence::observed(Exam::tr("After the second round it does not ask again: ask in "
                                           "one place, at the end of a loop that plays again."),
                                  next.transcript, seen())
            .unless(goesOnUnasked || isDemanded(exam)
                        ? QString()
                        : Exam::tr("It may be meant to offer only two."));
    // After a loss, "Try again?" may mean more tries at the same secret.
    if (Rematch::keepsSecret(sequel.round, next)
        && (sequel.way == Way::Asked || isSameQuestion(next.last, question))
        && (exam.study<Rematch>().sequels.first().asksAs(question)
            || !mentions(question.text, Meaning::Retry)))
        return Evidence::worded(Exam::tr("The next round has the same secret: pick a new one "
                                         "inside the loop that plays again."),
                                next.transcript,
                                sequel.round.end == End::Won || asksAgain(question.text), seen());
    return std::nullopt;
}

/// Says no, and follows the run through any last questions for a name or a rating.
After sayNo(Exam &exam, Talk &talk, const QString &no)
{
    const Script &script = exam.study<Opening>().script;
    const Output question = talk.last();
    if (talk.say(no).isBroken())
        return After::Breaks;
    for (int asked = 0; asked < thresholds::questions && talk.isOpen(); ++asked) {
        const QString text = talk.last().text;
        const QString prompt = promptOf(text);
        if (isSameQuestion(talk.last(), question))
            return asked == 0 ? After::AsksAgain : After::Unknown;
        // A menu, or a question that a new round opens with too.
        if (std::ranges::count(script.opening, prompt, &Script::Step::prompt) > 0
            && prompt != script.guessPrompt)
            return choicesIn(text) ? After::Ends : After::Unknown;
        if (const Asks asks = questionIn(text); asks == Asks::Name || asks == Asks::Enter)
            talk.say(*usualAnswerTo(text));
        else if (asks == Asks::Rating)
            talk.say("3");
        else if (asks == Asks::YesOrNo && choicesIn(text))
            talk.say(choicesIn(text)->no);
        else if (Rematch::isOfRound(exam, talk.guess(exam.range().middle())))
            return asked == 0 ? After::PlaysOn : After::Unknown;
    }
    return talk.last().state == State::Exited ? After::Ends : After::Unknown;
}

/// What `no` leads to after the sequel's round or, with `isLater`, after the round that follows it.
std::pair<After, Transcript> tryNo(Exam &exam, const Sequel &sequel, const QString &no,
                                   bool isLater)
{
    std::optional<Talk> talk = exam.afterFirstRound(sequel.after(sequel.round));
    if (!talk)
        return {After::Unknown, {}};
    if (isLater && sequel.goOn(*talk))
        std::ignore = exam.player().play(*talk);
    const After after = sequel.asksAs(talk->last()) ? sayNo(exam, *talk, no) : After::Unknown;
    return {after, talk->transcript()};
}

Evidence checkNo(Exam &exam, const Sequel &sequel)
{
    const QString &question = sequel.round.last.text;
    Choices choices = choicesIn(question).value_or(Choices());
    // A question that names no way to stop must take a plain no.
    const bool namesNoWayOut = choices.no.isEmpty()
                               && !mentions(lastLines(question, 3), Meaning::Stop)
                               && !mentions(lastLines(question, 3), Meaning::AskEnter);
    const bool understood =
        asksAgain(question)
        && (namesNoWayOut || sequel.yes->compare(choices.yes, Qt::CaseInsensitive) == 0);
    const QString line = lastLines(question, 1);
    if (sequel.yes->compare(choices.no, Qt::CaseInsensitive) == 0) {
        if (asksAgain(line) && !mentions(line, Meaning::Stop))
            return Evidence::worded(
                Exam::tr("“%1” to playing again starts a round, and “%2” does not: turn the "
                         "comparison round.")
                    .arg(choices.no, choices.yes),
                sequel.next.transcript,
                mentions(line, Meaning::Again) && choices.yes.startsWith('y', Qt::CaseInsensitive),
                seen(tryNo(exam, sequel, choices.yes, false).first == After::Ends));
        std::swap(choices.yes, choices.no); // "Had enough?" is answered the other way round.
    }
    QStringList answers{choices.no, choices.no.toLower(), choices.no.toUpper()};
    if (choices.no.isEmpty()) {
        answers.clear();
        for (const Choices &usual : usualChoices())
            answers << usual.no << usual.no.toUpper();
        answers += {"2", "q"};
    }
    answers += optionsIn(lastLines(question, 3));
    answers.removeIf(
        [&](const QString &each) { return each.compare(*sequel.yes, Qt::CaseInsensitive) == 0; });
    answers.removeDuplicates();

    const auto fault = [&](const QString &no, bool isLater, After after, const Transcript &shown) {
        const Trials sightings = seen(tryNo(exam, sequel, no, isLater).first == after);
        const QString message =
            after == After::Breaks
                ? answerIsMisread(no).arg(Exam::tr("the program does not end in good order"))
                : Exam::tr("It goes on after “%1”: check the condition of the loop that plays "
                           "again, and that no earlier round is still running.")
                          .arg(no)
                      + exam.causeOf(Symptom::AnswerIgnored);
        // Whatever it offers, a no must not bring the offer again.
        const bool insists = after == After::AsksAgain && mentions(line, Meaning::Willing);
        return Evidence::worded(message, shown, understood || isLater || insists, sightings)
            .unless(after == After::Breaks ? exam.excuseFor(shown) : QString());
    };
    QList<std::pair<After, Transcript>> failures;
    for (const QString &no : std::as_const(answers)) {
        if (failures.emplace_back(tryNo(exam, sequel, no, false)).first != After::Ends)
            continue;
        // A round that calls the next one comes back to life when that is over.
        const auto [after, shown] = tryNo(exam, sequel, no, true);
        if (after == After::PlaysOn || after == After::AsksAgain)
            return fault(no, true, after, shown);
        return Evidence::right(
            Exam::tr("Playing again gives a fresh secret, and “%1” ends it.").arg(no),
            seen(after == After::Ends || tryNo(exam, sequel, no, false).first == After::Ends));
    }
    const auto &[after, shown] = failures.first();
    const bool alwaysPlaysOn = std::ranges::all_of(
        failures, [](const auto &each) { return each.first == After::PlaysOn; });
    if ((choices.no.isEmpty() && !(understood && namesNoWayOut && alwaysPlaysOn))
        || after == After::Unknown)
        return Evidence::nothing(
            Exam::tr("Playing again gives a fresh secret, but HiLo found no answer that ends it."),
            shown);
    return fault(answers.first(), false, after, shown);
}

Evidence checkSequel(Exam &exam, const Sequel &sequel)
{
    if (sequel.way == Way::SameRound)
        return Evidence::blocked();
    if (sequel.way == Way::None || sequel.way == Way::Unasked)
        return asksNothing(exam, sequel);
    if (const auto fault = exam.faultIn(
            {sequel.next}, std::bind_front(faultAfterYes, std::ref(exam), std::cref(sequel))))
        return *fault;
    if (sequel.way == Way::Asked)
        return checkNo(exam, sequel);
    // Another question would not come back for ever, word for word.
    const auto refusesYes = [&] {
        std::optional<Talk> talk = exam.afterFirstRound(sequel.after(sequel.round));
        const QString reply = talk ? talk->say(*sequel.yes).text : QString();
        return choicesIn(reply) && talk->say(*sequel.yes).text == reply && talk->isOpen();
    };
    if (offersAgain(sequel.round.last.text) && refusesYes())
        return Evidence::observed(
            answerIsMisread(*sequel.yes).arg(Exam::tr("the program only asks again"))
                + exam.causeOf(Symptom::AnswerIgnored),
            sequel.next.transcript, seen(refusesYes()));
    return Evidence::nothing(Exam::tr("After a win it waits for something, and HiLo found no "
                                      "answer that starts another round."),
                             sequel.round.transcript);
}

} // namespace

Evidence checkAgain(Exam &exam)
{
    using Shows = Evidence::Shows;
    const QList<Sequel> &sequels = exam.study<Rematch>().sequels;
    if (sequels.isEmpty())
        return Evidence::blocked();
    const Sequel &first = sequels.first();
    Evidence evidence = checkSequel(exam, first);
    for (const Sequel &other : sequels.sliced(1)) {
        if (evidence.proves(Shows::Wrong))
            return evidence;
        if (const Evidence next = checkSequel(exam, other); next.shows() == Shows::Wrong)
            evidence = next;
    }
    if (first.way != Way::Asked || evidence.proves(Shows::Wrong))
        return evidence;

    // Only the real generator shows a program that seeds it again with the same number.
    const Series &rounds = exam.study<LaterVariety>();
    if (!rounds.alike.isEmpty())
        return rounds.sameSecret(exam,
                                 Exam::tr("%1 rounds in a row had the same secret: pick a new one "
                                          "inside the loop that plays again."),
                                 rounds.alike.at(1).transcript);
    if (rounds.changes || !first.next.draws.isEmpty())
        return evidence;
    return Evidence::nothing(Exam::tr("HiLo could not follow several rounds in a row."),
                             first.round.transcript);
}

} // namespace hilo::check
