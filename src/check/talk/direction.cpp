// Which way a hint points. "Higher" does so only once it is known which number is the higher one,
// so each such word is read with the terms before and after it.

#include "check/talk/direction.h"

#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

using Trust = Wording::Trust;
using enum Meaning;

/// Who speaks: the one who has the secret, or the one who guesses.
enum class Speaker { Keeper, Guesser };

/// The terms around a word of direction.
struct Frame
{
    Meaning subject = Sign; ///< What is high or low. An order counts, and Sign is nothing.
    Meaning object = Sign;  ///< What it is compared with.
    bool states = false;    ///< With "is".
    bool ought = false;     ///< With "must be".
    bool than = false;
    bool afterNumber = false; ///< As in "you typed 50: higher".
    bool blurred = false;     ///< An unknown word may belong to the subject or the object.
    bool crowded = false;     ///< There is a second subject.
};

/// The first of the meanings that a subject can have that `term` has, or else Sign.
Meaning partyOf(const Term &term)
{
    for (const Meaning each : {Secret, Guess, Yours, TheNumber, ANumber, It, Order, Please}) {
        if (term.is(each))
            return each == Please ? Order : each;
    }
    return Sign;
}

bool isDirection(const Term &term)
{
    static const Meanings directions{TooLow, TooHigh, Low, High, Less, More, Down, Up};
    return term.isAny(directions);
}

/// The terms that bear on a direction, with "my" and "your" made into the secret and the guess.
QList<Term> termsOf(const Sentence &sentence, Speaker speaker)
{
    static const Meanings ofHints{Filler,  Not,   And,    TooLow,    TooHigh, Low,      High,
                                  Less,    More,  Down,   Up,        Guess,   Yours,    Mine,
                                  Secret,  It,    Is,     TheNumber, ANumber, Ought,    Than,
                                  Measure, Order, Please, Wrong,     Tries,   Distance, ItIs};
    static const Meanings ofAnswers = ofHints + Meanings{Legend};
    QList<Term> terms = sentence.terms(speaker == Speaker::Keeper ? ofHints : ofAnswers);
    for (Term &term : terms) {
        if (term.is(Legend))
            term.meanings = {Filler};
        else if (term.is(Mine))
            term.meanings << (speaker == Speaker::Keeper ? Secret : Guess);
        else if (term.is(Yours) && speaker == Speaker::Guesser)
            term.meanings << Secret;
    }
    return terms;
}

/// Looks back from the direction at `at` for its subject, as far as `from`.
void findSubject(Frame &frame, const QList<Term> &terms, qsizetype from, qsizetype at)
{
    frame.afterNumber = at > from && terms[at - 1].is(Number);
    for (qsizetype index = at - 1; index >= from; --index) {
        const Term &term = terms[index];
        const Meaning party = partyOf(term);
        if (term.is(Wrong) || (term.is(And) && !term.is(Is)))
            return;
        if (frame.subject == Sign) {
            frame.subject = term.is(ItIs) && index == from ? It : party;
            if (index == 0 && term.is(Number) && terms[1].is(Is) && !terms[1].is(ItIs))
                frame.subject = Yours; // "50 is smaller"
            frame.states = frame.states || term.is(Is);
            frame.ought = frame.ought || term.is(Ought);
            frame.blurred = frame.blurred || term.is(Unknown);
        } else if (frame.subject == ANumber && party == Order && !frame.states) {
            frame.subject = Order; // "Try a number higher than that"
        } else if (frame.subject != Order && party != Sign) {
            frame.crowded = true;
        }
    }
}

/// Looks ahead from the direction at `at` for its object. Returns the first term that is left.
qsizetype findObject(Frame &frame, const QList<Term> &terms, qsizetype at)
{
    const auto termAt = [&terms](qsizetype index) { return terms.value(index, {{Sign}}); };
    qsizetype next = at + 1;
    const bool ofANumber = termAt(next).is(ANumber) && !termAt(next + 1).is(Is);
    next += ofANumber ? 1 : 0;
    if (termAt(next).is(Please) && next + 1 == terms.size() && frame.subject == Sign)
        frame.subject = Order; // "A higher number, please"
    frame.than = termAt(next).is(Than);
    next += frame.than ? 1 : 0;

    const Term term = termAt(next);
    const Meaning party = term.is(Number) ? Number : partyOf(term);
    const bool startsAnew = term.is(Is) || termAt(next + 1).is(Is);
    if (party != Sign && party != Order && (frame.than || !startsAnew))
        frame.object = party;
    next += frame.object != Sign ? 1 : 0;
    frame.blurred =
        frame.blurred || ((frame.than || frame.object != Sign) && termAt(next).is(Unknown));
    return next;
}

/// Reads "higher" or "lower". `ifSecret` is the hint if it is said of the secret.
Wording readComparison(const Frame &frame, Hint ifSecret)
{
    const auto ofSecret = [&](Trust trust) { return Wording{ifSecret, trust}; };
    const auto ofGuess = [&](Trust trust) { return Wording{opposite(ifSecret), trust}; };
    const Meaning subject = frame.subject;
    const Meaning object = frame.object;
    const bool toANumber = object == TheNumber || object == ANumber;

    if (subject == Secret && object == Secret)
        return ofSecret(Trust::Ambiguous);
    if (subject == Secret)
        return ofSecret(toANumber ? Trust::Likely : Trust::Certain);
    if (frame.ought)
        return ofSecret(object == Secret ? Trust::Ambiguous : Trust::Likely);
    if (subject == Guess) {
        const bool plain = (frame.states && !frame.afterNumber) || object == Secret;
        return ofGuess(plain && object != Guess && object != Yours ? Trust::Certain
                                                                   : Trust::Ambiguous);
    }
    // "Guess" and "input" can be nouns too, and "your number" is, to some, the one to be found.
    const bool isPlain = frame.than && subject != Order && subject != Yours;
    if (object == Secret)
        return ofGuess(isPlain || subject == Yours ? Trust::Certain : Trust::Likely);
    if (subject == Order && (frame.states || (frame.than && toANumber)))
        return ofSecret(Trust::Ambiguous);
    if (subject == Order)
        return ofSecret(Trust::Certain);
    if (object == Guess)
        return ofSecret(isPlain ? Trust::Certain : Trust::Likely);
    if (subject == Yours)
        return ofGuess(frame.states && object != Yours ? Trust::Likely : Trust::Ambiguous);

    // What is left has no sure subject, so one unknown word could turn it round.
    const auto unlessBlurred = [&](Trust trust) {
        return frame.blurred ? Trust::Ambiguous : trust;
    };
    if (object == Yours)
        return ofSecret(unlessBlurred(Trust::Likely));
    if (toANumber && (subject == TheNumber || subject == ANumber))
        return ofSecret(Trust::Ambiguous);
    if (toANumber)
        return ofGuess(unlessBlurred(Trust::Likely));
    if (subject != Sign && frame.states && !frame.afterNumber)
        return ofSecret(unlessBlurred(subject == TheNumber ? Trust::Certain : Trust::Likely));
    return ofSecret(unlessBlurred(
        object == Number && frame.than && !frame.states ? Trust::Likely : Trust::Ambiguous));
}

/// Reads "low" or "high". `ifGuess` is the hint if it is said of the guess.
Wording readAdjective(const Frame &frame, Hint ifGuess, bool ofANumber)
{
    if (frame.subject == Order && !frame.states) // "Choose a high number", but "guess high"
        return {opposite(ifGuess), ofANumber ? Trust::Likely : Trust::Ambiguous};
    if (frame.subject == Secret || frame.ought)
        return {opposite(ifGuess), Trust::Ambiguous};
    if (frame.subject == Guess)
        return {ifGuess, frame.states ? Trust::Certain : Trust::Likely};
    const bool ofGuess = frame.subject == Yours || (frame.subject == Sign && !frame.blurred);
    return {ifGuess, ofGuess ? Trust::Likely : Trust::Ambiguous};
}

Wording readDirection(const Term &term, const Term &next, Frame frame)
{
    if (term.isAny({TooLow, TooHigh})) {
        // "My number is too high" cannot be meant as it is said.
        return {term.is(TooLow) ? Hint::TooLow : Hint::TooHigh,
                frame.subject == Secret ? Trust::Ambiguous : Trust::Certain};
    }
    if (term.isAny({Low, High}))
        return readAdjective(frame, term.is(Low) ? Hint::TooLow : Hint::TooHigh, next.is(ANumber));
    if (term.isAny({Down, Up}) && frame.subject == Sign)
        frame.subject = Order;
    return readComparison(frame, term.isAny({More, Up}) ? Hint::TooLow : Hint::TooHigh);
}

/// What several readings say together. Nothing if there are none, or if they contradict.
std::optional<Wording> combined(const QList<Wording> &readings)
{
    if (readings.isEmpty())
        return std::nullopt;
    const Wording best = std::ranges::max(readings, {}, &Wording::trust);
    Trust trust = best.trust;
    for (const Wording &each : readings) {
        if (each.hint == best.hint)
            continue;
        if (each.trust != Trust::Ambiguous || best.trust == Trust::Ambiguous)
            return std::nullopt;
        trust = Trust::Likely;
    }
    return Wording{best.hint, trust};
}

std::optional<Wording> readClause(const QString &clause, Speaker speaker)
{
    const Sentence sentence(clause);
    QList<Term> terms = termsOf(sentence, speaker);
    if (std::ranges::none_of(terms, isDirection))
        return std::nullopt;
    const bool understood = sentence.understands(terms);
    const bool ofOtherThings = anyIs(terms, Measure) || anyIs(terms, Tries) || sentence.has(Win);
    terms.removeIf([](const Term &term) { return term.is(Filler) || term.is(Sign); });

    QList<Wording> readings;
    for (qsizetype at = 0, from = 0; at < terms.size(); ++at) {
        if (!isDirection(terms[at]))
            continue;
        Frame frame;
        findSubject(frame, terms, from, at);
        from = findObject(frame, terms, at);
        // A guesser asks, so its verb comes first: "is my guess higher".
        frame.states = frame.states || (speaker == Speaker::Guesser && frame.subject != Order);
        const Term next = terms.value(at + 1, {{Sign}});
        Wording wording = readDirection(terms[at], next, frame);
        if (frame.crowded || !understood || anyIs(terms, Measure))
            wording.trust = std::min(wording.trust, Trust::Likely);

        // "High score", "less than 5 tries" and "a big prize" are no hints.
        const bool sure = terms[at].isAny({TooLow, TooHigh, Down, Up});
        const Term noun = frame.object == Number ? terms.value(from) : next;
        const bool ofAThing = terms[at].isAny({Low, High}) && next.is(Unknown)
                              && frame.subject != Guess && frame.subject != Yours;
        if (sure
            || !(noun.isAny({Measure, Tries}) || ofAThing
                 || (ofOtherThings && wording.trust == Trust::Ambiguous)))
            readings << wording;
    }

    std::optional<Wording> wording = combined(readings);
    if (!wording
        || (anyIs(terms, And)
            && std::ranges::count(readings, opposite(wording->hint), &Wording::hint) > 0))
        return std::nullopt;
    if (anyIs(terms, Not) || clause.endsWith('?'))
        wording->trust = Trust::Ambiguous;
    return wording;
}

/// Whether a letter is wrong, missing or extra, or two have changed places. The first must be
/// right.
bool isOneLetterOff(QStringView typed, QStringView word)
{
    const qsizetype same = std::ranges::mismatch(typed, word).in1 - typed.begin();
    const QStringView ours = typed.sliced(same);
    const QStringView theirs = word.sliced(same);
    return same > 0 && typed.size() >= 3 && word.size() >= 3
           && (ours.mid(1) == theirs.mid(1) || ours.mid(1) == theirs || ours == theirs.mid(1)
               || (ours.mid(2) == theirs.mid(2) && std::ranges::is_permutation(ours, theirs)));
}

} // namespace

QString respelt(const QString &clause)
{
    const Sentence sentence(clause);
    QStringList known;
    for (const Meaning each : {Low, High, Less, More})
        known += Lexicon::instance().listed(each, sentence.language());
    QStringList words = clause.split(' ', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < words.size(); ++at) {
        const auto found = std::ranges::find_if(
            known, [&](const QString &word) { return isOneLetterOff(words[at], word); });
        if (found != known.end() && !sentence.knows(at))
            words[at] = *found;
    }
    return words.join(' ');
}

std::optional<Wording> directionOf(const QString &clause)
{
    return readClause(clause, Speaker::Keeper);
}

std::optional<Wording> directionOfAnswer(const QString &clause)
{
    return readClause(clause, Speaker::Guesser);
}

std::optional<Wording> directionOfAll(const QStringList &clauses)
{
    QList<Wording> readings;
    for (const QString &clause : clauses) {
        if (const std::optional<Wording> wording = directionOf(clause))
            readings << *wording;
    }
    if (readings.isEmpty())
        return std::nullopt;
    return combined(readings).value_or(Wording{readings.first().hint, Trust::Ambiguous});
}

} // namespace hilo::check
