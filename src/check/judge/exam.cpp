#include "check/judge/exam.h"

namespace hilo::check {

namespace {

bool isQuick(const Settings &settings)
{
    return settings.rules && settings.rules->game() == Game::Quick;
}

/// Gives every check that has no finding one that says why.
void fillIn(Report &report, const Settings &settings, const QString &reason)
{
    for (const Check check : checksFor(settings)) {
        if ((check == Check::GiveUp || check == Check::Summary) && !isQuick(settings))
            report.findings[check] = {Verdict::Absent,
                                      Exam::tr("Only the quick exercise asks for this.")};
        else if (!report.findings.contains(check))
            report.findings[check] = {Verdict::Unsure, reason};
    }
}

QString blockedByAnother()
{
    return Exam::tr("Not checked, because of the result above.");
}

void runChecks(Exam &exam)
{
    if (!checkStarts(exam))
        return;
    if (!checkHints(exam)) {
        if (exam.openingIsSure || exam.found(Check::Hints, Verdict::Fail))
            checkBadInput(exam);
        return;
    }
    checkWin(exam);
    checkBadInput(exam);
    if (isQuick(exam.settings)) {
        checkGiveUp(exam);
        checkSummary(exam);
    }
    checkVaries(exam);
    checkAgain(exam);
    checkRange(exam); // Last, since it can use up all the time.
}

} // namespace

QList<Check> checksFor(const Settings &settings)
{
    if (settings.guesser)
        return {Check::Starts, Check::Finds, Check::Bound, Check::Stops};
    return {Check::Starts,   Check::Hints,  Check::Direction, Check::Win,
            Check::Range,    Check::Varies, Check::Count,     Check::Again,
            Check::BadInput, Check::GiveUp, Check::Summary};
}

Report examine(Program &program, const Settings &settings)
{
    Exam exam{program, settings};
    QString reason = blockedByAnother();
    try {
        (settings.guesser ? checkGuesser : runChecks)(exam);
    } catch (const TimeUp &) {
        reason = Exam::tr("The time ran out first. Allow more seconds.");
    }
    checkCount(exam);
    fillIn(exam.report, settings, reason);
    return exam.report;
}

Report reportOnStart(const Finding &starts, const Settings &settings)
{
    Report report;
    report.findings[Check::Starts] = starts;
    fillIn(report, settings, blockedByAnother());
    return report;
}

Played Exam::play(Talk &run, const QList<qint64> &first)
{
    Played round = player->play(run, first);
    keep(round);
    return round;
}

Played Exam::play(const QList<qint64> &first)
{
    Talk run = talk();
    return play(run, first);
}

void Exam::keep(const Played &round)
{
    const auto alike = std::ranges::count_if(wins, [&round](const Played &each) {
        return (each.earlierRounds > 0) == (round.earlierRounds > 0);
    });
    // A program need not count a repeat, or a guess that it had to refuse.
    const QSet<qint64> distinct(round.guesses.begin(), round.guesses.end());
    if (round.end == Played::End::Won && alike < 16 && distinct.size() == round.guesses.size()
        && round.counts.tooLow + round.counts.tooHigh + 1 == round.counts.total)
        wins << round;
}

void Exam::find(Check check, Verdict verdict, const QString &message, const Transcript &transcript)
{
    report.findings[check] = {verdict, message, transcript};
}

bool Exam::found(Check check, Verdict verdict) const
{
    return report.findings.contains(check) && report.findings[check].verdict == verdict;
}

QString Exam::mishap(State state)
{
    switch (state) {
    case State::Crashed:
        return tr("the program crashes");
    case State::Floods:
        return tr("the program prints without end");
    case State::EatsMemory:
        return tr("the program takes more and more memory");
    case State::FillsDisk:
        return tr("the program writes a file that grows past the limit");
    case State::Spins:
        return tr("the program seems to be stuck in a loop");
    case State::Silent:
    case State::Waiting:
        return tr("the program neither asks for anything nor ends");
    case State::Exited:
        break;
    }
    return tr("the program ends");
}

Verdict Exam::verdictOn(State state)
{
    return state == State::Crashed || state == State::Floods || state == State::EatsMemory
               ? Verdict::Fail
               : Verdict::Unsure;
}

Transcript Exam::joined(const QList<Transcript> &runs)
{
    Transcript all;
    for (const Transcript &run : runs) {
        if (!all.isEmpty())
            all.append({Passage::By::Narrator, tr("a new run")});
        all += run;
    }
    return all;
}

} // namespace hilo::check
