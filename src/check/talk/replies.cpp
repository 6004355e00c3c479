#include "check/talk/replies.h"

#include "check/talk/direction.h"
#include "check/talk/words.h"

#include <QMap>

namespace hilo::check {

namespace {

/// A program that never says the same thing twice must not fill the memory.
constexpr qsizetype mostClauses = 2000;

/// In how many samples a clause followed the low guess, and the high one.
struct Votes
{
    qsizetype low = 0;
    qsizetype high = 0;
};

QMap<QString, Votes> votesOf(const QList<Replies::Sample> &samples)
{
    QMap<QString, Votes> tally;
    const auto count = [&tally](const Output &reply, qsizetype Votes::*side) {
        QStringList clauses = reply.state == State::Waiting ? clausesOf(reply.text) : QStringList();
        clauses.removeDuplicates();
        for (const QString &clause : std::as_const(clauses))
            ++(tally[clause].*side);
    };
    for (const Replies::Sample &sample : samples) {
        count(sample.toLow, &Votes::low);
        count(sample.toHigh, &Votes::high);
    }
    return tally;
}

void addAll(QSet<QString> &set, const QStringList &clauses)
{
    if (set.size() < mostClauses)
        set.unite({clauses.begin(), clauses.end()});
}

} // namespace

std::optional<Replies> Replies::learn(const QList<Sample> &samples)
{
    Replies replies;
    if (!replies.learnByWords(samples)) {
        replies = {};
        if (!replies.learnByHabit(samples))
            return std::nullopt;
    }

    // A lucky win can pass for the usual reply, but the guess after it then gets no hint. So both
    // sides must be told in one run, in either order, and in most runs.
    QSet<bool> orders;
    qsizetype understood = 0;
    for (const Sample &sample : samples) {
        const auto sideOf = [&replies](const Output &reply) {
            return reply.state == State::Waiting ? replies.learntSideOf(clausesOf(reply.text))
                                                 : std::nullopt;
        };
        if (sideOf(sample.toLow) != Hint::TooLow || sideOf(sample.toHigh) != Hint::TooHigh)
            continue;
        ++understood;
        orders << sample.lowFirst;
        // Not the second reply, which may be that of the last try.
        const Output &reply = sample.first();
        addAll(replies.m_familiar, clausesOf(reply.text));
        replies.notePrompt(reply);
    }
    addAll(replies.m_familiar, replies.m_sides.keys());
    const bool enough =
        orders.size() == 2 && understood * (replies.nameDirections() ? 4 : 2) >= samples.size();
    return enough ? std::optional(replies) : std::nullopt;
}

bool Replies::learnByWords(const QList<Sample> &samples)
{
    const QMap<QString, Votes> tally = votesOf(samples);
    qsizetype agreement = 0;
    for (auto each = tally.cbegin(); each != tally.cend(); ++each) {
        if (const std::optional<Wording> wording = directionOf(respelt(each.key())))
            agreement += (each->low - each->high) * (wording->hint == Hint::TooLow ? 1 : -1);
    }
    const Hint lowSoundsLike = agreement > 0 ? Hint::TooLow : Hint::TooHigh;
    for (auto each = tally.cbegin(); each != tally.cend(); ++each) {
        const std::optional<Wording> wording = directionOf(respelt(each.key()));
        const Hint side = each->low > each->high ? Hint::TooLow : Hint::TooHigh;
        if (wording && std::max(each->low, each->high) >= 2 * std::min(each->low, each->high) + 1
            && (wording->hint == lowSoundsLike) == (side == Hint::TooLow))
            m_sides[each.key()] = side;
    }
    m_lowSoundsLike = lowSoundsLike;
    return !clausesFor(Hint::TooLow).isEmpty() && !clausesFor(Hint::TooHigh).isEmpty();
}

bool Replies::learnByHabit(const QList<Sample> &samples)
{
    const QMap<QString, Votes> tally = votesOf(samples);
    for (const Hint side : {Hint::TooLow, Hint::TooHigh}) {
        const auto lead = [side](Votes each) {
            return side == Hint::TooLow ? each.low - each.high : each.high - each.low;
        };
        const auto best = std::ranges::max_element(tally, {}, lead);
        if (best == tally.cend() || 2 * lead(*best) <= samples.size() || saysWin(best.key()))
            return false;
        m_sides[best.key()] = side;
    }
    return true;
}

Replies::Reading Replies::read(const Output &reply) const
{
    const QStringList clauses = clausesOf(reply.text);
    Reading reading;
    reading.goesOn = reply.state == State::Waiting && m_prompts.contains(promptOf(reply.text));
    reading.side = learntSideOf(clauses);
    QStringList fresh = clauses;
    fresh.removeIf([this](const QString &clause) { return m_familiar.contains(clause); });
    reading.isFamiliar = reading.side && reading.goesOn && fresh.isEmpty();
    if (!reading.side)
        reading.side = likelySideOf(fresh);
    reading.praises = std::ranges::any_of(fresh, [this](const QString &clause) {
        return !m_noWins.contains(clause) && saysWin(clause) && !directionOf(clause);
    });
    reading.tellsOfLoss = std::ranges::any_of(fresh, saysLoss);
    return reading;
}

QStringList Replies::clausesFor(Hint side) const
{
    QStringList clauses = m_sides.keys(side);
    clauses.sort();
    return clauses;
}

void Replies::notePrompt(const Output &reply)
{
    addAll(m_prompts, {promptOf(reply.text)});
}

void Replies::noteWin(const Output &reply)
{
    addAll(m_wins, clausesOf(reply.text));
}

void Replies::noteNoWin(const Output &reply)
{
    addAll(m_noWins, clausesOf(reply.text));
}

bool Replies::isKnownWin(const Output &reply) const
{
    bool wins = false;
    for (const QString &clause : clausesOf(reply.text)) {
        if (m_familiar.contains(clause) || m_wins.contains(clause) == m_noWins.contains(clause))
            continue;
        if (m_noWins.contains(clause))
            return false;
        wins = true;
    }
    return wins;
}

std::optional<Hint> Replies::learntSideOf(const QStringList &clauses) const
{
    QSet<Hint> sides;
    for (const QString &clause : clauses) {
        if (m_sides.contains(clause))
            sides << m_sides[clause];
    }
    return sides.size() == 1 ? std::optional(*sides.cbegin()) : std::nullopt;
}

std::optional<Hint> Replies::likelySideOf(const QStringList &clauses) const
{
    const auto wordsOf = [this](Hint side) {
        const QStringList words = clausesFor(side).join(' ').split(' ');
        return QSet<QString>(words.begin(), words.end());
    };
    const QSet<QString> lowWords = wordsOf(Hint::TooLow);
    const QSet<QString> highWords = wordsOf(Hint::TooHigh);

    // By its sense, or else by a word that one side has.
    int bySense = 0;
    int byWord = 0;
    for (const QString &clause : clauses) {
        if (const std::optional<Wording> wording = directionOf(clause))
            bySense += wording->hint == m_lowSoundsLike.value_or(Hint::TooLow) ? 1 : -1;
        for (const QString &word : m_lowSoundsLike ? QStringList() : clause.split(' '))
            byWord += int(lowWords.contains(word)) - int(highWords.contains(word));
    }
    const int lean = bySense != 0 ? bySense : byWord;
    return lean == 0 ? std::nullopt : std::optional(lean > 0 ? Hint::TooLow : Hint::TooHigh);
}

} // namespace hilo::check
