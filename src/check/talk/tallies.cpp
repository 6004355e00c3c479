// The summary of a round: how many guesses were too low and too high, in figures and asterisks.

#include "check/talk/counts.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

#include <QRegularExpression>

namespace hilo::check {

namespace {

using enum Meaning;

/// The sides that a line names, in its order. Notes in `tallies` which are not understood.
QList<Hint> labelsIn(QString line, QMap<Hint, Tally> &tallies)
{
    static const Meanings sides{TooLow, TooHigh, Low, High, Less, More};
    static const Meanings others{Tries,    OneTry, Times, Guess, Yours,     Mine,    Secret,
                                 Counting, Used,   Total, Of,    TheNumber, ANumber, Filler,
                                 Is,       Than,   Have,  And,   Measure};
    const Sentence sentence(tokensOf(line));
    const QList<Term> terms = sentence.terms(sides + others);
    const Wording wording =
        directionOfAll(clausesOf(line.remove(QRegularExpression(R"(\d)")))).value_or(Wording());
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
    for (const QString &line : text.split('\n')) {
        const bool hasWords = !promptOf(line).isEmpty();
        labels = hasWords ? labelsIn(line, tallies) : labels;
        QList<qint64> numbers = numbersIn(line);
        QList<qint64> stars;
        for (const QRegularExpressionMatch &match : row.globalMatch(line))
            stars << match.captured().count('*');
        if (labels.size() == 2 && numbers.size() == 3) // The largest is the total.
            numbers.removeOne(std::ranges::max(numbers));

        // Labels that share a line take its figures in turn.
        for (qsizetype at = 0; at < labels.size(); ++at) {
            const auto shareOf = [&](const QList<qint64> &all) {
                return all.size() == labels.size() ? all.sliced(at, 1)
                       : labels.size() == 1        ? all
                                                   : QList<qint64>();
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
