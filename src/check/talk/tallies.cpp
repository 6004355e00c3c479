// The summary of a round: how many guesses were too low and too high, in figures and asterisks.

#include "check/talk/counts.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

#include <QRegularExpression>

namespace hilo::check {

namespace {

using enum Meaning;

/// The lines of `text`, with those that have words cut at each comma and "and".
QStringList partsOf(const QString &text)
{
    QStringList parts;
    for (const QString &line : text.split('\n')) {
        if (promptOf(line).isEmpty()) {
            parts << line;
            continue;
        }
        const QList<Token> tokens = tokensOf(line);
        parts.emplace_back();
        for (const Term &term : Sentence(tokens).terms({And, Is})) {
            if (tokens[term.first].isSign(u",;，") || (term.is(And) && !term.is(Is))) {
                parts.emplace_back();
                continue;
            }
            for (const Token &token : tokens.sliced(term.first, term.size))
                parts.last() += token.joined ? token.written : ' ' + token.written;
        }
    }
    return parts;
}

/// The sides that a line names, in its order. Notes in `tallies` which are not understood.
QList<Hint> labelsIn(QString line, QMap<Hint, Tally> &tallies)
{
    static const Meanings sides{TooLow, TooHigh, Low, High, Less, More};
    static const Meanings others{Tries,    OneTry, Times, Guess, Yours,     Mine,    Secret,
                                 Counting, Used,   Total, Of,    TheNumber, ANumber, Filler,
                                 Is,       Than,   Have,  And,   Measure};
    const Sentence sentence(tokensOf(line));
    const QList<Term> terms = sentence.terms(sides + others);
    line.removeIf([](QChar character) { return character.isDigit(); });
    const Wording wording = directionOfAll(clausesOf(line)).value_or(Wording());
    QList<Hint> labels;
    for (qsizetype at = 0; at < terms.size(); ++at) {
        if (!terms[at].isAny(sides) || terms.value(at + 1).is(Measure)) // As in "High score"
            continue;
        const Hint ifGuess = terms[at].isAny({TooLow, Low, Less}) ? Hint::TooLow : Hint::TooHigh;
        // "My number was smaller" counts high guesses, and a bare "Smaller" may.
        const bool isComparison = terms[at].isAny({Less, More});
        labels << (isComparison && wording.trust != Wording::Trust::Ambiguous ? wording.hint
                                                                              : ifGuess);
        tallies[labels.last()].understood &=
            labels.last() == ifGuess && sentence.understands(terms)
            && (!isComparison || anyIs(terms, Tries) || wording.trust == Wording::Trust::Certain);
    }
    return labels;
}

} // namespace

QMap<Hint, Tally> talliesIn(const QString &text)
{
    static const QRegularExpression row(R"(\*( ?\*)*)");
    QMap<Hint, Tally> tallies;
    QList<Hint> labels; // Their figures may be on the lines below.
    bool totalLeads = false;
    for (const QString &line : partsOf(text)) {
        const bool hasWords = !promptOf(line).isEmpty();
        if (hasWords) {
            labels = labelsIn(line, tallies);
            totalLeads = Sentence(promptOf(line)).terms({Total}).first().is(Total);
        }
        QList<qint64> numbers = numbersIn(line);
        if (totalLeads && labels.size() == 2 && numbers.size() == 3
            && numbers[0] >= numbers[1] + numbers[2])
            numbers.removeFirst();
        QList<qint64> stars;
        for (const QRegularExpressionMatch &match : row.globalMatch(line))
            stars << match.captured().count('*');

        // Labels that share a line take its figures in turn.
        for (qsizetype at = 0; at < labels.size(); ++at) {
            const auto shareOf = [&](const QList<qint64> &all) {
                const qsizetype each =
                    all.size() % labels.size() == 0 ? all.size() / labels.size() : 0;
                return all.sliced(at * each, each);
            };
            Tally &tally = tallies[labels[at]];
            tally.numbers += shareOf(numbers);
            tally.stars += shareOf(stars);
            tally.starsBeside |= hasWords && shareOf(stars).size() == 1;
            // Of several numbers, such as a list of the guesses, none is surely the count.
            tally.understood &= tally.numbers.count(tally.numbers.value(0)) == tally.numbers.size();
        }
    }
    return tallies;
}

} // namespace hilo::check
