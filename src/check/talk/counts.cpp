// The number of guesses that a program says were made.

#include "check/talk/counts.h"

#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

using enum Meaning;

/// A line's terms, cut where a sentence ends or "and" begins another thought.
QList<QList<Term>> sentencesOf(const QList<Term> &terms, const QList<Token> &tokens)
{
    QList<QList<Term>> sentences(1);
    for (qsizetype at = 0; at < terms.size(); ++at) {
        const qsizetype first = terms[at].first;
        const Token &token = tokens[first];
        // Neither the point of "2.5" nor that of the German "im 3. Versuch" ends anything.
        const bool inNumber =
            token.isSign(u".,") && token.joined && tokens[first - 1].number && at + 1 < terms.size()
            && ((tokens[first + 1].number && tokens[first + 1].joined)
                || (terms[at + 1].is(OneTry) && at >= 2 && terms[at - 2].is(Used)));
        if (!inNumber && (token.isSign(u".!?,;|。！？，") || terms[at].is(And)))
            sentences.emplace_back();
        else if (!terms[at].is(Sign) || token.isSign(u".,:：=/%"))
            sentences.last() << terms[at];
    }
    return sentences;
}

/// How a number is tied to a word for guesses.
enum class Tie { None, Before, Labelled };

Tie tieOf(const QList<Term> &terms, qsizetype at, const QList<Token> &tokens)
{
    const auto termAt = [&terms](qsizetype index) { return terms.value(index, {{And}}); };
    const auto isSign = [&](qsizetype index, QStringView signs) {
        return termAt(index).is(Sign) && tokens[terms[index].first].isSign(signs);
    };
    const auto isUnit = [&](qsizetype index) {
        return termAt(index).isAny({Tries, Times})
               || (termAt(index).is(OneTry) && anyIs(terms, Used));
    };
    // The whole of "3 of 7", and either half of "2.5", is no count.
    if (isSign(at - 1, u"/.,") || (termAt(at - 1).is(Of) && termAt(at - 2).is(Number))
        || isSign(at + 1, u"%") || (isSign(at + 1, u".,") && termAt(at + 2).is(Number)))
        return Tie::None;
    qsizetype next = at + 1;
    if ((isSign(next, u"/") || termAt(next).is(Of)) && termAt(next + 1).is(Number))
        next += 2;

    // "3 tries" and "3 wrong guesses", but not the 42 of "Number: 42 Tries: 3".
    const bool skips =
        !isUnit(next)
        && (termAt(next).isAny({Unknown, Misses, Total, Of, Filler}) || isSign(next, u"."));
    const qsizetype unit = next + (skips ? 1 : 0);
    if (isUnit(unit) && !(isSign(unit + 1, u":：=") && termAt(unit + 2).is(Number)))
        return Tie::Before;

    qsizetype label = at - 1;
    while (label >= 0 && !isUnit(label) && !terms[label].isAny({Number, Rounds, Secret, Mine}))
        --label;
    const bool ends = next == terms.size() || (label == at - 2 && isSign(at - 1, u":：="));
    return ends && isUnit(label) && !terms[label].is(Times) ? Tie::Labelled : Tie::None;
}

/// Whether "guess" is a verb here, as in "Guess my number in 7 tries".
bool givesAnOrder(const QList<Term> &terms)
{
    return std::ranges::adjacent_find(
               terms,
               [](const Term &verb, const Term &object) {
                   return verb.is(OneTry) && object.isAny({Secret, Mine, TheNumber, ANumber, It});
               })
           != terms.end();
}

/// The claims of one line. `underTotals` says that a line above it spoke of several rounds.
QList<Claim> claimsOf(const QList<Token> &tokens, const Sentence &sentence, bool underTotals)
{
    static const Meanings wanted{
        Tries, OneTry, Times,  Used,    Have,   Counting, NoCount,   Misses,  Total, Rounds,
        Of,    And,    Filler, Win,     Praise, Secret,   TheNumber, ANumber, Mine,  MaybeWin,
        It,    Is,     TooLow, TooHigh, Low,    High,     Less,      More,    Retry, Not};
    static const Meanings otherMatters{NoCount, TooLow, TooHigh, Low, High, Less, More, Not};
    const QList<Term> all = sentence.terms(wanted);
    QList<Claim> claims;
    for (const QList<Term> &terms : sentencesOf(all, tokens)) {
        // "You have 7 tries" is what is allowed, and "you have used 7 tries" is not.
        if ((anyIs(terms, Have) && !anyIs(terms, Used))
            || std::ranges::any_of(terms, [](const Term &each) {
                   return each.isAny(otherMatters) && !each.is(Misses);
               }))
            continue;
        for (qsizetype at = 0; at < terms.size(); ++at) {
            const Tie tie = terms[at].is(Number) ? tieOf(terms, at, tokens) : Tie::None;
            if (tie == Tie::None)
                continue;
            // Whatever was won, it was won "in 3 tries".
            const bool isPlain = at + 2 == terms.size() && terms.value(at - 1).is(Used)
                                 && terms[at + 1].is(Tries) && anyIs(all, Win);
            claims.append(
                {.number = tokens[terms[at].first].number.value_or(0),
                 .ofWrongOnes = anyIs(terms, Misses),
                 .ofAllRounds =
                     anyIs(all, Total) || anyIs(all, Rounds) || (underTotals && !anyIs(all, Win)),
                 .understood = (sentence.understands(terms) || isPlain) && !givesAnOrder(terms)});
        }
    }
    return claims;
}

} // namespace

std::optional<Claim> claimIn(const QString &text)
{
    QList<Claim> claims;
    bool underTotals = false;
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts)) {
        const QList<Token> tokens = tokensOf(line);
        const Sentence sentence(tokens);
        claims += claimsOf(tokens, sentence, underTotals);
        underTotals = underTotals || sentence.has(Total) || sentence.has(Rounds);
    }
    // Beside this round's count, a running total is no rival.
    if (std::ranges::count(claims, false, &Claim::ofAllRounds) > 0)
        claims.removeIf([](const Claim &each) { return each.ofAllRounds; });
    return claims.size() == 1 ? std::optional(claims.first()) : std::nullopt;
}

QList<qint64> allowancesIn(const QString &text)
{
    QList<qint64> numbers;
    for (const QString &line : text.split('\n', Qt::SkipEmptyParts)) {
        const QList<Token> tokens = tokensOf(line);
        const QList<Term> terms = Sentence(tokens).terms({Allowance, Infinitive});
        for (qsizetype at = 0; at < terms.size(); ++at) {
            // Neither "2 of 7 tries left" nor "tries left: 2/7" is plain.
            if (!terms[at].is(Allowance) || !terms.value(at + 1, {{Sign}}).isAny({Sign, Infinitive})
                || numbersIn(line).size() > 1 + 2 * rangesIn(line).size())
                continue;
            for (const Token &token : tokens.sliced(terms[at].first, terms[at].size)) {
                if (token.number)
                    numbers << *token.number;
            }
        }
    }
    return numbers;
}

} // namespace hilo::check
