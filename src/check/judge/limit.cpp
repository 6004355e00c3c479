// Whether a program allows as many tries as it says.

#include "check/judge/studies.h"
#include "check/talk/counts.h"
#include "check/talk/sentence.h"

namespace hilo::check {

using End = Played::End;

namespace {

qsizetype kindsIn(const QList<qint64> &numbers)
{
    return QSet<qint64>(numbers.begin(), numbers.end()).size();
}

/// Whether a line of `text` numbers a try, as "Guess 8 of 7" does.
bool numbersATry(const QString &text, qint64 number, qint64 limit)
{
    return std::ranges::any_of(text.split('\n'), [&](const QString &line) {
        return numbersIn(line) == QList{number, limit} && mentions(line, Meaning::OneTry)
               && (line.contains('/') || mentions(line, Meaning::Of));
    });
}

/// `named` are the limits that the opening words give.
std::optional<Evidence> wrongLimitIn(const QList<qint64> &named, const Played &round)
{
    // A program need not count a repeat.
    const qint64 made = kindsIn(round.guesses);
    const bool isOver = round.end == End::Lost && made == round.counts.total
                        && !round.allows(round.guesses.last())
                        && (round.last.state == State::Exited || offersAgain(round.last.text));
    if (!isOver && round.end != End::Stopped)
        return std::nullopt;

    // With the guesses made, the tries that are left must always give the same limit.
    QList<qint64> implied;
    for (qsizetype at = 0; at + 1 < round.replies.size(); ++at) {
        if (const QList<qint64> left = allowancesIn(round.replies[at].text); kindsIn(left) == 1)
            implied << at + 1 + left.first();
        if (at > 0 && numbersATry(round.replies[at - 1].text, at + 1, at + 1)
            && numbersATry(round.replies[at].text, at + 2, at + 1))
            implied << at + 1;
    }
    // Words of its own may make a guess free. Without a word such as "left", it may only repeat its
    // limit, or count the guesses made.
    const qsizetype tooMany = isOver && round.isFamiliar ? 2 : implied.size();
    if (implied.size() > 2 && kindsIn(implied) >= tooMany && (isOver || round.isFamiliar)
        && mentions(round.replies.first().text, Meaning::Left))
        return Evidence::observed(Exam::tr("The tries that it says are left do not go down by one "
                                           "with each guess: work them out anew in the loop."),
                                  round.transcript, seen());

    const QList<qint64> limits = named.isEmpty() ? implied : named;
    if (kindsIn(limits) != 1 || (isOver ? limits.first() == made : limits.first() >= made))
        return std::nullopt;
    // Words of its own may grant one more try, and a limit that is never met may be for a prize.
    const bool understood =
        (round.isFamiliar || limits.first() > made) && (isOver || implied.contains(limits.first()));
    return Evidence::worded(
        Exam::tr("By its words a round has %1 tries, and here it took %2 guesses: check the "
                 "condition of the loop, and where the tries are counted.")
            .arg(limits.first())
            .arg(round.counts.total),
        round.transcript, understood, seen());
}

} // namespace

std::optional<Evidence> wrongLimit(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    const QList<qint64> named = allowancesIn(opening.texts.mid(opening.settled).join('\n'));
    // A program may punish the probing guesses, which its hints had ruled out.
    return exam.faultIn(exam.player().tries() ? exam.study<Rounds>().all
                                              : exam.study<Probing>().rounds,
                        std::bind_front(wrongLimitIn, named));
}

} // namespace hilo::check
