// Whether the right guess wins, with no hint and no crash, and no other guess does.

#include "check/judge/studies.h"
#include "check/talk/counts.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

namespace hilo::check {

using End = Played::End;

namespace {

QStringList praiseIn(const QString &text)
{
    QStringList clauses = clausesOf(text);
    clauses.removeIf(std::not_fn(surelySaysWin));
    return clauses;
}

/// Whether `guess` and the next number both win one round, too often for it to be chance.
std::optional<Evidence> neighboursWin(Exam &exam, const std::optional<Steering> &steering,
                                      qint64 guess, std::optional<int> afterMiss = {})
{
    const auto &opening = exam.study<Opening>();
    const auto isPraise = [greeting = praiseIn(opening.text)](const Output &reply) {
        return !praiseIn(reply.text).isEmpty() && praiseIn(reply.text) != greeting;
    };
    QList<Transcript> runs;
    QSet<QStringList> unknownWords;
    for (double odds = 2; odds > thresholds::chanceOfWrongAccusation || runs.size() < 4;
         odds /= double(std::max<qint64>(2, exam.range().size()))) {
        Talk talk(exam.program(), opening.script, steering);
        if (afterMiss && (isPraise(talk.guess(*afterMiss)) || !talk.isOpen()))
            return std::nullopt;
        const Output reply = talk.guess(guess + runs.size() % 2);
        if (!isPraise(reply) && !(opening.replies && exam.player().replies().isKnownWin(reply)))
            return std::nullopt;
        unknownWords << (isPraise(reply) ? QStringList() : clausesOf(reply.text));
        runs << talk.transcript();
    }
    return Evidence::worded(
        afterMiss ? Exam::tr("After a miss on one side, it praises a miss on the other: give both "
                             "hints in one loop, which ends only at the secret.")
                  : Exam::tr("With one and the same secret, both %1 and %2 win: look for a missing "
                             "else, or = where == belongs.")
                        .arg(guess)
                        .arg(guess + 1),
        Exam::joined(runs.first(2)), unknownWords.size() == 1,
        {runs.size(), thresholds::sightings});
}

/// A program whose hints cannot be learnt may be one that lets whole runs of numbers win. With one
/// loop for each hint, they win only after a miss on the other side.
Evidence winWithoutHints(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    if (!opening.range || opening.range->size() < 4 || opening.ends.hangs())
        return Evidence::blocked();
    const Range range = *opening.range;
    const QList<std::pair<int, std::optional<int>>> ways{{range.low(), std::nullopt},
                                                         {range.high() - 1, std::nullopt},
                                                         {range.low(), range.high()},
                                                         {range.high() - 1, range.low()}};
    for (const auto &[guess, miss] : ways) {
        if (const auto fault = neighboursWin(exam, exam.freshSteering(), guess, miss))
            return *fault;
    }
    return Evidence::blocked();
}

/// What can be wrong with the way that one round ends.
class Endings
{
public:
    explicit Endings(Exam &exam);

    [[nodiscard]] std::optional<Evidence> noGuessWins(const Played &round) const;
    [[nodiscard]] std::optional<Evidence> breaks(const Played &round) const;
    [[nodiscard]] std::optional<Evidence> praiseForAMiss(const Played &round) const;
    [[nodiscard]] std::optional<Evidence> hintForTheWin(const Played &round) const;
    [[nodiscard]] std::optional<Evidence> defeatForTheWin(const Played &round) const;
    [[nodiscard]] std::optional<Evidence> nothingForTheWin(const Played &round) const;

    const QList<Played> rounds;

private:
    /// What the round says to its last guess, if that was right.
    [[nodiscard]] static std::optional<QStringList> replyToTheSecret(const Played &round);

    Exam &m_exam;
    const Replies &m_replies = m_exam.player().replies();
    const QStringList m_greeting = clausesOf(m_exam.study<Opening>().text);
    QList<QStringList> m_wins; ///< The clauses of each.
    QStringList m_praise;      ///< Those that are praise.
    QStringList m_losses;
    QStringList m_defeat;           ///< What all losses say, apart from hints and the greeting.
    bool m_withholdsPraise = false; ///< Its source has praise, and no win has had any.
};

Endings::Endings(Exam &exam)
    : rounds(exam.study<Rounds>().all + exam.study<Probing>().rounds), m_exam(exam)
{
    QMap<std::optional<Hint>, QStringList> hints;
    for (const Played &round : rounds) {
        for (const Output &reply : round.replies.mid(0, round.replies.size() - 1))
            hints[m_replies.read(reply).side] += clausesOf(reply.text);
    }
    // Words that only sound like praise are that if a win shares them with just one kind of miss.
    const auto isPraise = [&hints](const QString &clause) {
        return surelySaysWin(clause)
               || (hints[Hint::TooLow].contains(clause) != hints[Hint::TooHigh].contains(clause)
                   && saysWin(clause));
    };
    for (const Played &round : rounds) {
        // A win on the last try is what is being judged, and so is no example.
        if (round.end == End::Won && round.counts.total != exam.player().tries()) {
            m_wins << clausesOf(round.last.text);
            std::ranges::copy_if(m_wins.last(), std::back_inserter(m_praise), isPraise);
        } else if (round.end == End::Lost && !round.allows(round.guesses.last())) {
            const QStringList clauses = clausesOf(round.last.text);
            m_defeat = m_losses.isEmpty() ? clauses : m_defeat;
            m_defeat.removeIf([&](const QString &clause) {
                return !clauses.contains(clause) || m_greeting.contains(clause)
                       || m_replies.learntSideOf({clause});
            });
            m_losses += clauses;
        }
    }
    const auto greets = [this](const QString &clause) { return m_greeting.contains(clause); };
    m_praise.removeIf(greets);
    const QString strings = exam.program().notes().strings.join('\n').replace("\\n", "\n");
    m_withholdsPraise = m_praise.isEmpty() && !std::ranges::all_of(praiseIn(strings), greets);
}

std::optional<QStringList> Endings::replyToTheSecret(const Played &round)
{
    const bool isHit = !round.guesses.isEmpty() && round.secret == round.guesses.last();
    return isHit ? std::optional(clausesOf(round.last.text)) : std::nullopt;
}

std::optional<Evidence> Endings::noGuessWins(const Played &round) const
{
    if (round.end != End::NoNumberLeft || !round.isFamiliar)
        return std::nullopt;
    return Evidence::observed(Exam::tr("%1 is too low and %2 is too high, so no guess wins: look "
                                       "for <= or >= where < or > belongs.")
                                  .arg(round.high)
                                  .arg(round.low),
                              round.transcript, seen())
        .unless(Probing::doubt(m_exam));
}

std::optional<Evidence> Endings::breaks(const Played &round) const
{
    // A program need not have room for more guesses than there are numbers.
    if (round.end != End::Broke
        || QSet<qint64>(round.guesses.begin(), round.guesses.end()).size() < round.guesses.size())
        return std::nullopt;
    const Replies::Reading reading = m_replies.read(round.last);
    const bool isMiss = !round.allows(round.guesses.last()) || reading.side
                        || (reading.tellsOfLoss && !reading.praises);
    QString message =
        isMiss
            ? Exam::tr("After a wrong guess, %1: look at the code that runs when a round is lost.")
            : Exam::tr("At the right guess, %1: look at the code that runs after a win.");
    // Taking the first letter of an answer that was never waited for is a crash.
    if (std::ranges::any_of(round.last.text.split('\n'), asksAgain)
        && m_exam.causeOf(Symptom::Crash, round.transcript).isEmpty())
        message += m_exam.causeOf(Symptom::AnswerSkipped);
    return m_exam.mishap(message, round.last.state, round.transcript, seen());
}

std::optional<Evidence> Endings::praiseForAMiss(const Played &round) const
{
    for (qsizetype at = 0; at < round.replies.size(); ++at) {
        const Output &reply = round.replies[at];
        const bool isLast = at + 1 == round.replies.size();
        const bool isMiss = isLast
                                ? round.end != End::Won && round.isFamiliar
                                      && !round.allows(round.guesses[at]) && round.low <= round.high
                                : m_replies.read(reply).side && !round.allows(round.guesses[at]);
        if (isMiss && std::ranges::any_of(clausesOf(reply.text), [this](const QString &each) {
                return m_praise.contains(each);
            }))
            return Evidence::worded(Exam::tr("It praises a guess that is wrong: look for a missing "
                                             "else, or = where == belongs."),
                                    round.transcript,
                                    m_replies.nameDirections() || round.isFamiliar, seen());
    }
    return std::nullopt;
}

std::optional<Evidence> Endings::hintForTheWin(const Played &round) const
{
    const QStringList clauses = replyToTheSecret(round).value_or(QStringList());
    const auto praise = std::ranges::find_if(clauses, saysWin);
    const auto leadsWith = [&](Hint side) {
        return std::any_of(clauses.begin(), praise, [&](const QString &each) {
            return m_replies.clausesFor(side).contains(each) && !m_greeting.contains(each);
        });
    };
    // A screen that is drawn afresh shows earlier hints again, and a summary names both sides.
    const bool low = leadsWith(Hint::TooLow);
    if (praise == clauses.end() || low == leadsWith(Hint::TooHigh)
        || (low ? round.counts.tooLow : round.counts.tooHigh) > 0)
        return std::nullopt;
    return Evidence::worded(
        Exam::tr("The right guess gets a hint as well as the praise: give a hint only if "
                 "the guess is smaller or larger, and none if it is equal."),
        round.transcript, m_replies.nameDirections(), seen());
}

std::optional<Evidence> Endings::defeatForTheWin(const Played &round) const
{
    const QStringList clauses = replyToTheSecret(round).value_or(QStringList());
    const auto winsWith = [this](const QString &clause) {
        return std::ranges::count_if(m_wins,
                                     [&](const QStringList &win) { return win.contains(clause); });
    };
    const auto isOfLoss = [this](const QString &clause) { return m_losses.contains(clause); };
    const auto isOnlyOfLoss = [&](const QString &clause) {
        return isOfLoss(clause) && winsWith(clause) == 0;
    };
    const auto tellsOfLoss = [&](const QString &clause) {
        if (m_greeting.contains(clause))
            return false;
        // What no other win says needs no understanding. What all say may be a joke or a score.
        if (isOnlyOfLoss(clause))
            return saysLoss(clause) || mentions(clause, Meaning::Not);
        // A line that was not ended runs on into the words of the loss.
        return (winsWith(clause) == m_wins.size()
                && (saysDefeat(clause)
                    || (saysLoss(clause) && m_withholdsPraise
                        && std::ranges::none_of(clauses, saysWin))))
               || std::ranges::any_of(m_losses, [&clause](const QString &loss) {
                      return clause.endsWith(loss) && saysDefeat(loss);
                  });
    };
    // "No tries left" may come before the praise, unless that is all that a loss says.
    const auto praise = std::ranges::find_if(clauses, saysWin);
    const bool saysAllOfLoss =
        !m_defeat.isEmpty() && std::ranges::all_of(m_defeat, [&](const QString &each) {
            return clauses.contains(each);
        });
    const auto from = praise == clauses.end() || saysAllOfLoss ? clauses.begin() : praise;
    // In any words: it says what only a loss has said, and nothing else.
    const bool endsAsLoss = round.end == End::Lost && std::ranges::all_of(clauses, isOfLoss)
                            && std::ranges::any_of(clauses, isOnlyOfLoss);
    if (std::none_of(from, clauses.end(), tellsOfLoss) && !endsAsLoss)
        return std::nullopt;
    return Evidence::observed(
        round.counts.total == m_exam.player().tries()
            ? Exam::tr("The right guess on the last try is told that the round is lost: test for "
                       "the win before you test the tries.")
            : Exam::tr("After the right guess it also says that the round is lost: leave that out "
                       "after a win."),
        round.transcript, seen());
}

std::optional<Evidence> Endings::nothingForTheWin(const Played &round) const
{
    // The round may even have gone on after it.
    const qsizetype at = round.secret ? round.guesses.indexOf(*round.secret) : -1;
    if (at < 0)
        return std::nullopt;
    const QString &text = round.replies[at].text;
    const QStringList clauses = clausesOf(text);
    QList<QStringList> praising = m_wins;
    praising.removeIf([](const QStringList &win) { return std::ranges::none_of(win, saysWin); });
    // Words of its own may be praise that HiLo does not know.
    const auto isShared = [&](const QString &clause) {
        const auto hasIt = [&clause](const QStringList &win) { return win.contains(clause); };
        const bool isPrompt =
            round.replies[at].state == State::Waiting && m_greeting.contains(clause);
        return !saysWin(clause)
               && (m_losses.contains(clause)
                   || (praising.size() >= thresholds::sightings
                       && (isPrompt || std::ranges::all_of(praising, hasIt))));
    };
    if (!std::ranges::all_of(clauses, isShared))
        return std::nullopt;
    const Evidence silence =
        Evidence::worded(Exam::tr("The right guess is guess %1 here, and the program does not "
                                  "say that it won: say so after the loop, for every win.")
                             .arg(at + 1),
                         round.transcript, !claimIn(text), seen());
    // A program whose every win is silent may be only terse.
    const bool isTerse =
        clauses.isEmpty() && m_wins.count(clauses) == m_wins.size() && !m_withholdsPraise;
    return isTerse ? silence.asWarning() : silence;
}

} // namespace

Evidence checkWin(Exam &exam)
{
    if (!exam.study<Opening>().replies)
        return winWithoutHints(exam);
    if (exam.study<Probing>().contradictions > 0)
        return Evidence::blocked();

    const Endings endings(exam);
    std::optional<Evidence> doubtful;
    for (const auto judge :
         {&Endings::noGuessWins, &Endings::breaks, &Endings::praiseForAMiss,
          &Endings::hintForTheWin, &Endings::defeatForTheWin, &Endings::nothingForTheWin}) {
        const std::optional<Evidence> fault =
            exam.faultIn(endings.rounds, std::bind_front(judge, &endings));
        if (fault && fault->proves(Evidence::Shows::Wrong))
            return *fault;
        doubtful = doubtful ? doubtful : fault;
    }
    const QList<Played> &won = exam.study<Rounds>().won;
    const auto lower =
        std::ranges::find_first_of(won, won, [](const Played &one, const Played &other) {
            return other.setup.steering == one.setup.steering && other.low == one.low + 1;
        });
    if (const auto fault = lower == won.end()
                               ? std::nullopt
                               : neighboursWin(exam, lower->setup.steering, lower->low))
        return *fault;
    const qsizetype wins = won.size();
    if (wins == 0 && !exam.study<Rounds>().ending(End::Outside).isEmpty())
        return Evidence::blocked();
    if (doubtful || wins == 0)
        return doubtful.value_or(Evidence::nothing(Exam::tr("HiLo never won a round.")));

    const Sequel sequel = exam.study<Rematch>().sequels.value(0);
    const auto goesOn = [&sequel](const Played &next) -> std::optional<Evidence> {
        if (sequel.way != Sequel::Way::SameRound || !Rematch::keepsSecret(sequel.round, next))
            return std::nullopt;
        return Evidence::observed(Exam::tr("After the right guess it goes on asking for the same "
                                           "secret: leave the loop at a win."),
                                  next.transcript, seen());
    };
    return exam.faultIn({sequel.next}, goesOn)
        .value_or(Evidence::right(Exam::tr("The right guess wins."), {wins, thresholds::wins}));
}

} // namespace hilo::check
