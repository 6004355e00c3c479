// Playing again: whether it is offered, gives a fresh secret, and can be declined.

#include "check/judge/exam.h"
#include "check/talk/questions.h"
#include "check/talk/words.h"

namespace hilo::check {

using End = Played::End;

namespace {

/// A run whose first round is over.
struct Ended
{
    Talk talk;
    Played round;
};

/// Plays fresh runs until one is won. Where tries are few, a lost one will do if it asks as well.
std::optional<Ended> finishRound(Exam &exam, const std::optional<QString> &question = {})
{
    for (int number = 0; number < 200; ++number) {
        Talk talk = exam.talk();
        Played round = exam.play(talk);
        // Making sure of a new kind of win can take another line, which spoils the run.
        const bool untouched = talk.transcript().size() == round.transcript.size();
        if (untouched
            && (round.end == End::Won
                || (round.end == End::Lost && talk.isOpen()
                    && promptOf(round.last.text) == question)))
            return Ended{std::move(talk), std::move(round)};
    }
    return std::nullopt;
}

QStringList spellingsOf(const QString &word, const QStringList &others = {})
{
    QStringList words = QStringList{word, word.toLower(), word.toUpper()} + others;
    words.removeDuplicates();
    return words;
}

/// Whether the program, having been answered, takes guesses again.
bool isInNewRound(Exam &exam, Talk &talk)
{
    if (!talk.isOpen())
        return false;
    const Played round = exam.player->play(talk, {exam.range().middle()}, Player::Then::Stop);
    return round.end == End::Won || round.counts.tooLow + round.counts.tooHigh > 0;
}

/// The first answer that starts another round. `refusal` gets what the offered one led to.
std::optional<QString> findYes(Exam &exam, const Output &question, std::optional<Ended> &refusal)
{
    const std::optional<Choices> choices = choicesIn(question.text);
    QStringList others{"y", "yes", "Y", "Yes", "1", "j", "ja", ""};

    for (const Manners::Opening &opening : std::as_const(exam.manners.openings)) {
        if (opening.prompt == promptOf(question.text))
            others.prepend(opening.answer); // It is back at its menu.
    }
    QStringList answers = spellingsOf(choices ? choices->yes : others.first(), others);
    if (choices && !asksAgain(question.text))
        answers.insert(1, choices->no);
    for (const QString &yes : std::as_const(answers)) {
        std::optional<Ended> ended = finishRound(exam, promptOf(question.text));
        if (!ended)
            break;
        const Output reply = ended->talk.playAgain(yes);
        if (isInNewRound(exam, ended->talk))
            return yes;
        if (!refusal) {
            ended->round.last = reply;
            refusal = std::move(ended);
        }
    }
    return std::nullopt;
}

/// Whether the secret changes from round to round. If not, it has given the finding.
bool checkFreshSecret(Exam &exam, const QString &yes, const QString &question)
{
    std::optional<Talk> talk;
    bool interrupted = false;
    int rounds = 0;
    const auto same = roundsWithOneSecret(exam, [&] {
        if (talk && talk->isOpen() && promptOf(talk->last().text) == question) {
            talk->playAgain(yes);
        } else {
            interrupted = talk.has_value();
            talk = exam.talk();
        }
        ++rounds;
        return exam.play(*talk);
    });
    if (same && !same->isEmpty() && !interrupted) {
        exam.find(Check::Again, Verdict::Fail,
                  Exam::tr("%1 rounds in a row had the same secret: pick a new one inside the loop "
                           "that plays again.")
                      .arg(same->size()),
                  same->at(1).transcript);
        return false;
    }
    if (interrupted || !same) {
        exam.find(Check::Again, Verdict::Unsure,
                  Exam::tr("HiLo could not follow several rounds in a row."), talk->transcript());
        return false;
    }
    // A change that took a second to come is the clock's, and too slow to count secrets by.
    if (rounds == 2 || !exam.seedsFromClock)
        exam.yes = yes;
    // More rounds in a row, to see whether the count starts afresh in each.
    for (int more = 0; more < 4 && talk->isOpen() && promptOf(talk->last().text) == question;
         ++more) {
        talk->playAgain(yes);
        exam.play(*talk);
    }
    return true;
}

void checkNo(Exam &exam, const Output &question, const QString &yes)
{
    std::optional<Choices> choices = choicesIn(question.text);
    // "Had enough?" is answered the other way round.
    const bool offered = choices && yes.compare(choices->yes, Qt::CaseInsensitive) == 0;
    if (choices && !offered && yes.compare(choices->no, Qt::CaseInsensitive) == 0)
        std::swap(choices->yes, choices->no);
    QList<Transcript> playedOn;
    const QStringList words = choices ? spellingsOf(choices->no)
                                      : QStringList{"n", "no", "N", "No", "0", "2", "nein", "q"};
    for (const QString &no : choices ? words + words.first(1) : words) {
        std::optional<Ended> ended = finishRound(exam, promptOf(question.text));
        if (!ended)
            break;
        Talk &talk = ended->talk;
        talk.say(no);
        if (talk.isOpen() && questionIn(talk.last().text) == Asks::Enter)
            talk.say({});
        if (talk.last().state == State::Exited) {
            exam.find(Check::Again, Verdict::Pass,
                      Exam::tr("Playing again gives a fresh secret, and “%1” ends it.").arg(no));
            return;
        }
        if (isInNewRound(exam, talk))
            playedOn << talk.transcript();
    }
    if (offered && asksAgain(question.text) && playedOn.size() > words.size()) {
        exam.find(Check::Again, Verdict::Fail,
                  Exam::tr("It starts another round after “%1”: check the condition of the loop "
                           "that plays again.")
                      .arg(choices->no),
                  playedOn.first());
    } else {
        exam.find(
            Check::Again, Verdict::Unsure,
            Exam::tr("Playing again gives a fresh secret, but HiLo found no answer that ends it."));
    }
}

/// Whether HiLo typed something after the last guess: an Enter, or a yes to "Go on?".
bool wasAnswered(const Played &round)
{
    return round.transcript.at(round.transcript.size() - 2).text
           != QString::number(round.guesses.last());
}

void judgeEnding(Exam &exam, const Played &round)
{
    const Game game = exam.settings.rules.value_or(Rules(Game::Custom)).game();
    if (asksAgain(round.last.text) && choicesIn(round.last.text) && !wasAnswered(round)) {
        exam.find(Check::Again, Verdict::Fail,
                  Exam::tr("It asks about playing again, but ends without waiting for the answer: "
                           "the line end after the last guess is probably read as the answer."),
                  round.transcript);
    } else if (game == Game::Classic || game == Game::Thousand) {
        exam.find(Check::Again, Verdict::Fail,
                  Exam::tr("It ends after one round, but the exercise asks it to offer another: "
                           "put the round inside a loop."),
                  round.transcript);
    } else {
        exam.find(Check::Again, Verdict::Absent, Exam::tr("It plays one round."));
    }
}

} // namespace

void checkAgain(Exam &exam)
{
    if (!exam.found(Check::Win, Verdict::Pass))
        return;
    const std::optional<Ended> first = finishRound(exam);
    if (!first)
        return;
    const Output &question = first->round.last;
    // A "Go on?" that HiLo has answered may have been the offer.
    if (question.state == State::Exited
        && (!wasAnswered(first->round) || exam.manners.goOnPrompt.isEmpty())) {
        judgeEnding(exam, first->round);
        return;
    }
    if (question.state == State::Exited || exam.player->replies().read(question).goesOn) {
        exam.find(
            Check::Again, Verdict::Unsure,
            Exam::tr("After a win it goes on without a question that HiLo could answer with no."),
            first->round.transcript);
        return;
    }

    std::optional<Ended> refusal;
    const std::optional<QString> yes = findYes(exam, question, refusal);
    const std::optional<Choices> choices = choicesIn(question.text);
    if (yes) {
        if (exam.range().size() == 1 || checkFreshSecret(exam, *yes, promptOf(question.text)))
            checkNo(exam, question, *yes);
    } else if (refusal && choices && asksAgain(question.text)
               && refusal->round.last.state != State::Waiting
               && refusal->round.last.state != State::Silent) {
        exam.find(
            Check::Again, Verdict::Fail,
            Exam::tr("After “%1” to playing again, %2: check how the answer is read and compared.")
                .arg(choices->yes, Exam::mishap(refusal->round.last.state)),
            refusal->talk.transcript());
    } else {
        exam.find(Check::Again, Verdict::Unsure,
                  Exam::tr("After a win it waits for something, and HiLo found no answer that "
                           "starts another round."),
                  first->round.transcript);
    }
}

} // namespace hilo::check
