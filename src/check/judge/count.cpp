// Whether the number of guesses that a program reports after a win is right.

#include "check/judge/exam.h"
#include "check/talk/counts.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

bool hasNumber(const Played &round, int offset)
{
    return numbersIn(round.last.text).contains(round.counts.total + offset);
}

void accuse(Exam &exam, const QString &message, QList<Played> rounds, int offset)
{
    rounds.removeIf([offset](const Played &each) {
        return claimIn(each.last.text)->number == each.counts.total + offset;
    });
    const Played &round = *std::ranges::min_element(
        rounds, {}, [](const Played &each) { return each.transcript.size(); });
    exam.find(Check::Count, exam.answeredBlindly ? Verdict::Unsure : Verdict::Fail,
              message.arg(round.counts.total).arg(claimIn(round.last.text)->number),
              round.transcript);
}

/// With the first round's count right, whether a later one's starts afresh.
void checkLaterRounds(Exam &exam, QList<Played> later, int offset)
{
    later.removeIf([offset](const Played &each) {
        const std::optional<Claim> claim = claimIn(each.last.text);
        return !claim || claim->ofAllRounds || claim->number == each.counts.total + offset;
    });
    if (later.size() >= 2) {
        accuse(exam,
               Exam::tr("In a later round HiLo won on guess %1, and it reports %2: set the counter "
                        "back at the start of each round."),
               later, offset);
    }
}

} // namespace

void checkCount(Exam &exam)
{
    QList<Played> first;
    QList<Played> later;
    QSet<int> lengths;
    for (const Played &round : std::as_const(exam.wins)) {
        // A win at the first guess often has words of its own.
        if (round.counts.total == 1 && exam.range().size() > 2)
            continue;
        (round.earlierRounds == 0 ? first : later) << round;
        if (round.earlierRounds == 0)
            lengths << round.counts.total;
    }
    if (first.size() < 3 || lengths.size() < 2) {
        if (exam.player && !exam.wins.isEmpty())
            exam.find(Check::Count, Verdict::Unsure,
                      Exam::tr("Too few rounds were won to check the count."));
        return;
    }

    // Some programs give the count only with one kind of praise.
    QList<Played> claiming = first;
    claiming.removeIf([](const Played &each) { return !claimIn(each.last.text); });
    const auto all = [](const QList<Played> &rounds, auto test) {
        return !rounds.isEmpty() && std::ranges::all_of(rounds, test);
    };
    const auto offsetOf = [](const Played &each) {
        return claimIn(each.last.text)->number - each.counts.total;
    };
    const int expected =
        all(claiming,
            [&](const Played &each) {
                return claimIn(each.last.text)->ofWrongOnes && offsetOf(each) == -1;
            })
            ? -1
            : 0;

    if (all(first, [](const Played &each) { return hasNumber(each, 0); })
        || all(claiming, [&](const Played &each) { return offsetOf(each) == expected; })) {
        exam.find(Check::Count, Verdict::Pass,
                  Exam::tr("The number of guesses that it reports is right."));
        if (all(claiming, [&](const Played &each) { return offsetOf(each) == expected; }))
            checkLaterRounds(exam, later, expected);
        return;
    }

    QSet<qint64> offsets;
    QSet<qint64> numbers;
    QSet<int> claimedLengths;
    for (const Played &round : std::as_const(claiming)) {
        offsets << offsetOf(round);
        numbers << claimIn(round.last.text)->number;
        claimedLengths << round.counts.total;
    }
    const bool stuck = numbers.size() == 1 && *numbers.cbegin() <= 1;
    if (claiming.size() >= 3 && claimedLengths.size() >= 2 && (offsets.size() == 1 || stuck)) {
        accuse(exam,
               Exam::tr("HiLo won on guess %1, and it reports %2: count every guess once, the "
                        "winning one too."),
               claiming, 0);
    } else if (!claiming.isEmpty()
               || all(first, [](const Played &each) { return hasNumber(each, -1); })
               || all(first, [](const Played &each) { return hasNumber(each, 1); })) {
        exam.find(Check::Count, Verdict::Unsure,
                  Exam::tr("HiLo won on guess %1, and cannot tell what the program means to count.")
                      .arg(first.first().counts.total),
                  first.first().transcript);
    } else {
        exam.find(Check::Count, Verdict::Absent,
                  Exam::tr("It does not report the number of guesses."));
    }
}

} // namespace hilo::check
