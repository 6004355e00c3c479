// The checks of the class HiLoGame, which put the facts about it into words.

#include "check/judge/studies.h"

namespace hilo::check {

namespace {

/// The sentence for each topic that is right, and for each kind of fault. Inspector.java fills in
/// the details.
QString sentenceFor(const Fact &fault)
{
    const QMap<QString, QString> sentences{
        {"class", Exam::tr("HiLoGame has every member that the exercise names.")},
        {"bounds", Exam::tr("It takes its bounds in either order, and draws between them.")},
        {"games", Exam::tr("getGames() counts the objects made.")},
        {"style", Exam::tr("Its fields are private, and its public members have doc comments.")},
        {"missing", Exam::tr("HiLoGame has no %1: add “%2”.")},
        {"misnamed", Exam::tr("The class is called %1: call it HiLoGame, as its driver does.")},
        {"count-moves", Exam::tr("getGuesses() gives another number each time it is asked: count "
                                 "in checkGuess(), and only return the count here.")},
        {"count-shared",
         Exam::tr("All games share one count of guesses: take “static” off that field.")},
        {"count-wrong", Exam::tr("getGuesses() gives %1 after %2 calls of checkGuess(): start at "
                                 "0, and add 1 in every call.")},
        {"shared", Exam::tr("A second game changes the first one’s bounds or secret: take “static” "
                            "off those fields.")},
        {"misspelt", Exam::tr("HiLoGame has no %1, but it has %2: check the spelling.")},
        {"parameters", Exam::tr("HiLoGame has no %1 with those parameters: declare it as “%2”.")},
        {"no-constructor",
         Exam::tr("%1 has a result type, so it is no constructor: take that out.")},
        {"modifier", Exam::tr("%1 must be %2.")},
        {"static", Exam::tr("%1 must not be static: each game has its own.")},
        {"type", Exam::tr("%1 must be an int.")},
        {"result", Exam::tr("%1 must return an int.")},
        {"no-constant",
         Exam::tr("%1 cannot stand after “case”: give it a plain number where it is declared.")},
        {"same-value", Exam::tr("%1 and %2 have the same value: make them differ.")},
        {"miscounts", Exam::tr("getGames() gives %1 when the objects made are %2: add 1 to a "
                               "static counter in the constructor, and nowhere else.")},
        {"throws", Exam::tr("%1 throws an exception: look at how the secret is drawn.")},
        {"throws-equal",
         Exam::tr("%1 throws an exception: there are high − low + 1 numbers to draw from.")},
        {"throws-reversed", Exam::tr("%1 throws an exception: swap bounds that come in the wrong "
                                     "order, before the secret is drawn.")},
        {"no-swap", Exam::tr("After %1, getLow() gives %2 and getHigh() gives %3: swap bounds that "
                             "come in the wrong order.")},
        {"getters", Exam::tr("After %1, getLow() gives %2 and getHigh() gives %3: they should give "
                             "the two bounds, in order.")},
        {"outside",
         Exam::tr("%1 picked the secret %2: draw from high − low + 1 numbers, and add low.")},
        {"end", Exam::tr("%1 never picks %2: draw from high − low + 1 numbers, and add low.")},
        {"no-secret",
         Exam::tr("After %1, HiLo found no guess for which checkGuess() gives CORRECT.")},
        {"alike",
         Exam::tr("%1 picks the same few secrets, so HiLo cannot tell which others it could.")},
        {"not-private", Exam::tr("Make these fields private: %1.")},
        {"changeable", Exam::tr("Make these fields final, since they never change: %1.")},
        {"parameter", Exam::tr("Make the parameters of %1 final.")},
        {"undocumented", Exam::tr("Give these a doc comment that says something: %1.")}};
    QString sentence = sentences.value(fault.kind);
    for (qsizetype index = 0; index < fault.details.size() && index < 3; ++index)
        sentence.replace('%' + QString::number(index + 1), fault.details[index]);
    return sentence;
}

/// Tests what "it never picks that end" assumes: that the objects' secrets were independent.
Evidence missingEnd(const Fact &fault, const QString &message)
{
    // Even an end with odds of 1 in 36 is missed in so many only once in a million.
    constexpr int freshSecrets = 500;
    const bool varies = 2 * fault.details.value(3).toInt() > fault.details.value(4).toInt();
    const Trials fresh(fault.details.value(2).toInt(), freshSecrets);
    return Evidence::statistical(
        message, fault.calls, fresh,
        varies && fresh.suffice() ? QString() : sentenceFor({{}, "alike", fault.details}));
}

} // namespace

Evidence inspected(const Exam &exam, const QString &topic)
{
    QList<Fact> faults;
    QList<Fact> doubts;
    bool isRight = false;
    for (const Fact &fact : exam.program().notes().facts.value_or(QList<Fact>())) {
        if (fact.topic != topic)
            continue;
        const auto same = std::ranges::find(faults, fact.kind, &Fact::kind);
        if (fact.kind == "right")
            isRight = true;
        else if (fact.kind == "no-secret" || fact.kind == "alike")
            doubts << fact;
        else if (same == faults.end() || topic == "class") // Each wrong member gets its sentence.
            faults << fact;
        else if (topic == "style" && !same->details[0].split(", ").contains(fact.details[0]))
            same->details[0] += ", " + fact.details[0];
    }
    if (faults.isEmpty() && !doubts.isEmpty())
        return Evidence::nothing(sentenceFor(doubts.first()), doubts.first().calls);
    if (faults.isEmpty())
        return isRight ? Evidence::right(sentenceFor({{}, topic}), byInspection)
                       : Evidence::blocked();

    QStringList sentences;
    std::ranges::transform(faults, std::back_inserter(sentences), sentenceFor);
    const Fact &first = faults.first();
    if (first.kind == "end" && faults.size() == 1)
        return missingEnd(first, sentences.first()).at(first.place);
    const Transcript unseen{{Passage::By::Narrator, Exam::tr("seen in the compiled class")}};
    return Evidence::observed(sentences.join(' '), first.calls.isEmpty() ? unseen : first.calls,
                              byInspection)
        .at(first.place);
}

} // namespace hilo::check
