// Playing again: whether it is offered, gives a fresh secret, and can be declined.

#include "check/judge/studies.h"
#include "check/talk/words.h"

namespace hilo::check {

using Way = Rematch::Way;

namespace {

/// What "no" leads to.
enum class After { Ends, PlaysOn, Unknown };

bool isDemanded(const Exam &exam)
{
    const Game game = exam.settings().rules.value_or(Rules(Game::Custom)).game();
    return game == Game::Classic || game == Game::Thousand;
}

/// Whether the question is surely about another round, and names its answers.
bool isOffer(const QString &text)
{
    return asksAgain(text) && choicesIn(text);
}

/// Whether HiLo typed something after the last guess: an Enter, a name, or a yes to "Go on?".
bool wasAnswered(const Played &round)
{
    return round.transcript.at(round.transcript.size() - 2).text
           != QString::number(round.guesses.last());
}

Evidence endsAfterOneRound(Exam &exam, const Played &round)
{
    // A "Go on?" that HiLo has answered may have been the offer.
    if (wasAnswered(round) && !exam.study<Learning>().manners.goOnPrompt.isEmpty())
        return Evidence::nothing(
            Exam::tr("After a win it goes on without a question that HiLo could answer with no."),
            round.transcript);
    if (isOffer(round.last.text) && !wasAnswered(round))
        return Evidence::worded(
            Exam::tr("It asks about playing again, but ends without waiting for the answer: the "
                     "line end after the last guess is probably read as the answer.")
                + slipBehind(exam, Symptom::AnswerSkipped),
            round.transcript, true);
    if (!isDemanded(exam))
        return Evidence::absent(Exam::tr("It plays one round."));
    return Evidence::observed(Exam::tr("It ends after one round, but the exercise asks it to offer "
                                       "another: put the round inside a loop."),
                              round.transcript)
        .unless(wasAnswered(round) && asksAgain(round.last.text)
                    ? Exam::tr("HiLo may have answered that question without knowing it.")
                    : QString());
}

/// The sentence's own place for the mishap is left for mishap() to fill.
QString answerIsMisread(const QString &answer)
{
    return Exam::tr("After “%1” to playing again, %2: check how the answer is read and compared.")
        .arg(answer);
}

Evidence refusesYes(Exam &exam, const Rematch &rematch)
{
    const QString &question = rematch.first.last.text;
    const State state = rematch.afterYes.state;
    if (!isOffer(question) || rematch.refusal.isEmpty() || state == State::Waiting)
        return Evidence::nothing(Exam::tr("After a win it waits for something, and HiLo found no "
                                          "answer that starts another round."),
                                 rematch.first.transcript);
    Evidence evidence =
        exam.mishap(answerIsMisread(choicesIn(question)->yes), state, rematch.refusal);
    if (state == State::Exited)
        evidence.message += slipBehind(exam, Symptom::AnswerIgnored);
    return evidence;
}

/// Follows a run that has been told no, through any last questions for a name or a rating.
After afterNo(Exam &exam, const Rematch &rematch, Talk &talk)
{
    const Manners &manners = exam.study<Learning>().manners;
    for (int asked = 0; asked < thresholds::questions && talk.isOpen(); ++asked) {
        const QString text = talk.last().text;
        const QString prompt = promptOf(text);
        if (prompt == promptOf(rematch.first.last.text))
            return After::Unknown; // It wants another answer.
        // A menu, or a question that a new round opens with too.
        if (std::ranges::count(manners.openings, prompt, &Manners::Opening::prompt) > 0
            && prompt != manners.guessPrompt)
            return choicesIn(text) ? After::Ends : After::Unknown;
        if (const Asks asks = questionIn(text); asks == Asks::Name || asks == Asks::Enter)
            talk.say(*usualAnswerTo(text));
        else if (asks == Asks::Rating)
            talk.say("3");
        else if (asks == Asks::YesOrNo && choicesIn(text))
            talk.say(choicesIn(text)->no);
        else if (Rematch::isInRound(exam, talk))
            return asked == 0 ? After::PlaysOn : After::Unknown;
    }
    return talk.last().state == State::Exited ? After::Ends : After::Unknown;
}

Evidence checkNo(Exam &exam, const Rematch &rematch)
{
    const QString &question = rematch.first.last.text;
    Choices choices = choicesIn(question).value_or(Choices());
    const bool asOffered = rematch.yes->compare(choices.yes, Qt::CaseInsensitive) == 0;
    if (rematch.yes->compare(choices.no, Qt::CaseInsensitive) == 0)
        std::swap(choices.yes, choices.no); // "Had enough?" is answered the other way round.

    QStringList answers{choices.no, choices.no.toLower(), choices.no.toUpper()};
    if (choices.no.isEmpty()) {
        answers.clear();
        for (const Choices &usual : usualChoices())
            answers << usual.no << usual.no.toUpper();
        answers << "2"
                << "q";
    }
    answers.removeDuplicates();
    answers << answers.first(); // So that even a digit is tried twice.

    QList<Transcript> playedOn;
    QList<Transcript> floods;
    for (const QString &no : std::as_const(answers)) {
        std::optional<Finished> finished = rematch.finishRound(exam);
        if (!finished)
            break;
        finished->talk.say(no);
        const After after = afterNo(exam, rematch, finished->talk);
        if (after == After::Ends)
            return Evidence::right(
                Exam::tr("Playing again gives a fresh secret, and “%1” ends it.").arg(no));
        if (after == After::PlaysOn)
            playedOn << finished->talk.transcript();
        if (finished->talk.last().state == State::Floods)
            floods << finished->talk.transcript();
    }
    if (floods.size() == answers.size() && isOffer(question))
        return exam.mishap(answerIsMisread(choices.no), State::Floods, floods.first());
    if (playedOn.isEmpty() || choices.no.isEmpty())
        return Evidence::nothing(
            Exam::tr("Playing again gives a fresh secret, but HiLo found no answer that ends it."));
    return Evidence::worded(Exam::tr("It starts another round after “%1”: check the condition of "
                                     "the loop that plays again.")
                                    .arg(choices.no)
                                + slipBehind(exam, Symptom::AnswerIgnored),
                            playedOn.first(), asOffered && asksAgain(question),
                            {playedOn.size(), answers.size()});
}

Evidence playsOnUnasked(Exam &exam, const Rematch &rematch)
{
    const Transcript &transcript = rematch.first.transcript;
    if (isOffer(rematch.first.last.text) && !wasAnswered(rematch.first)) {
        const QString slip = slipBehind(exam, Symptom::AnswerSkipped);
        return Evidence::worded(
            Exam::tr("It asks about playing again, but goes on without waiting for the answer.")
                + slip,
            transcript, !slip.isEmpty());
    }
    if (!rematch.rounds.alike.isEmpty())
        return Evidence::nothing(Exam::tr("After a win it goes on asking, with the same secret."),
                                 rematch.rounds.alike.at(1).transcript);
    const QString message = Exam::tr("It starts the next round without asking.");
    return isDemanded(exam) ? Evidence::nothing(message, transcript) : Evidence::absent(message);
}

} // namespace

QString slipBehind(const Exam &exam, Symptom symptom)
{
    const QString slip = exam.program().slipBehind(symptom);
    return slip.isEmpty() ? slip : ' ' + slip;
}

Evidence checkAgain(Exam &exam)
{
    const auto &rematch = exam.study<Rematch>();
    switch (rematch.way) {
    case Way::Unknown:
        return exam.study<Attempts>().canBeWon() ? Exam::tooFewRounds() : Evidence::blocked();
    case Way::None:
        return endsAfterOneRound(exam, rematch.first);
    case Way::Unasked:
        return playsOnUnasked(exam, rematch);
    case Way::Unanswered:
        return refusesYes(exam, rematch);
    case Way::Asked:
        break;
    }

    const Series &rounds = rematch.rounds;
    if (rounds.changes)
        return checkNo(exam, rematch);
    if (rounds.alike.isEmpty())
        return Evidence::nothing(Exam::tr("HiLo could not follow several rounds in a row."),
                                 rematch.first.transcript);
    return Evidence::statistical(Exam::tr("%1 rounds in a row had the same secret: pick a new one "
                                          "inside the loop that plays again.")
                                     .arg(rounds.alike.size()),
                                 rounds.alike.at(1).transcript, [&] { return rounds.doubt(exam); });
}

} // namespace hilo::check
