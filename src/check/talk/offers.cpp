// The answers that a guessing program asks for.

#include "check/talk/direction.h"
#include "check/talk/legend.h"
#include "check/talk/questions.h"
#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

using Trust = Wording::Trust;
using enum Meaning;

bool meansCorrect(const QString &label)
{
    const QList<Term> terms = Sentence(label).terms({Win, MaybeWin, Equal, Yes, Legend, Not});
    return !anyIs(terms, Not) && std::ranges::any_of(terms, [](const Term &term) {
        return term.isAny({Win, MaybeWin, Equal, Yes});
    });
}

/// The offer that these options make, if two of them are directions and one is for a hit.
std::optional<Offer> offerOf(const QList<Option> &options)
{
    QMap<QString, Wording> sides;
    QString correct;
    for (const Option &option : options) {
        if (const std::optional<Wording> wording = directionOfAnswer(option.label)) {
            if (!sides.contains(option.key) || wording->trust > sides[option.key].trust)
                sides[option.key] = *wording;
        } else if (meansCorrect(option.label)) {
            correct = option.key;
        }
    }
    if (sides.size() != 2 || correct.isEmpty() || sides.contains(correct))
        return std::nullopt;

    // In "is my guess higher (h) or lower (l)", only the first label says which number is meant.
    QStringList keys = sides.keys();
    if (sides[keys[1]].trust > sides[keys[0]].trust)
        std::ranges::reverse(keys);
    const Wording surer = sides[keys[0]];
    const Wording other = sides[keys[1]];
    if (surer.hint == other.hint && surer.trust == other.trust)
        return std::nullopt;
    if (surer.hint == Hint::TooHigh)
        std::ranges::reverse(keys);
    return Offer{{keys[0], keys[1], correct},
                 surer.trust == Trust::Certain
                     && (surer.hint != other.hint || other.trust == Trust::Ambiguous)};
}

/// The options of a line whose answers are its own words: "higher, lower or correct".
QList<Option> wordsOfferedIn(const QList<Token> &tokens)
{
    static const Meanings answers{TooLow, TooHigh, Low, High, Less, More, Equal, Yes};
    QList<Option> options;
    QStringList label;
    for (const Term &term : Sentence(tokens).terms(answers + Meanings{Legend})) {
        QStringList written;
        for (const Token &token : tokens.sliced(term.first, term.size)) {
            written << token.written;
            if (token.isSign(u".!?"))
                label.clear();
            else if (token.isWord() || token.number)
                label << token.text;
        }
        if (term.isAny(answers))
            options.append({written.join(' '), std::exchange(label, {}).join(' ')});
    }
    return options;
}

/// An offer of words, of their initials, or of keys that nothing explains, as in "(h/l/c)".
std::optional<Offer> unexplainedIn(const QString &line)
{
    const QList<Token> tokens = tokensOf(line);
    QStringList keys;
    for (const qsizetype at : lettersAmong(tokens))
        keys << tokens[at].written;
    for (const QChar sign : signKeys)
        keys << (line.count(sign) == 1 ? sign : QString()); // More are an arrow or a rule.
    const auto keyFor = [&keys](const QString &words) {
        return keys.filter(words.section(' ', -1).first(1), Qt::CaseInsensitive).value(0);
    };
    QList<Option> initials;
    for (const Option &option : wordsOfferedIn(tokens)) {
        if (!keyFor(option.key).isEmpty())
            initials.append({keyFor(option.key), option.label});
    }
    if (std::optional<Offer> offer = offerOf(initials))
        return offer;
    static const QStringList triples =
        Lexicon::instance().listed(Triples) + QStringList{">/</=", "+/-/="};
    for (const QString &triple : triples) {
        const QStringList found{keyFor(triple[0]), keyFor(triple[2]), keyFor(triple[4])};
        if (!found.contains(QString()))
            return Offer{{found[0], found[1], found[2]}};
    }
    return offerOf(wordsOfferedIn(tokens));
}

} // namespace

std::optional<Offer> offerIn(const QString &text)
{
    std::optional<Offer> found;
    for (const Listing &listing : listingsIn(text)) {
        if (std::optional<Offer> offer = offerOf(listing.options)) {
            // In "Is 5 too high: 1, too low: 2", the guess looks like a key too.
            offer->understood &= found.value_or(*offer).words.tooLow == offer->words.tooLow;
            found = offer;
        }
    }
    for (QStringList lines = text.split('\n'); !found && !lines.isEmpty();)
        found = unexplainedIn(lines.takeLast());
    return found;
}

} // namespace hilo::check
