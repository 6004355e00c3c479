// The checks of the class HiLoGame, which put the facts about it into words.

#include "check/judge/exam.h"

namespace hilo::check {

namespace {

/// The sentence for each kind of fault. Inspector.java fills in the details.
QString sentenceFor(const Fact &fault)
{
    const QMap<QString, QString> sentences{
        {"missing", Exam::tr("HiLoGame has no %1: add “%2”.")},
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
        {"not-private", Exam::tr("Make the field %1 private.")},
        {"changeable", Exam::tr("The field %1 never changes: make it final.")},
        {"parameter", Exam::tr("Make the parameters of %1 final.")},
        {"undocumented", Exam::tr("Give %1 a doc comment.")}};
    QString sentence = sentences.value(fault.kind);
    for (qsizetype index = 0; index < fault.details.size(); ++index)
        sentence.replace('%' + QString::number(index + 1), fault.details[index]);
    return sentence;
}

Evidence evidenceOn(const Exam &exam, const QString &topic, const QString &praise)
{
    constexpr qsizetype mostSentences = 3;
    QList<Fact> faults;
    QList<Fact> doubts;
    bool isRight = false;
    for (const Fact &fact : exam.program().factsOfClass().value_or(QList<Fact>())) {
        if (fact.topic == topic && fact.kind == "right")
            isRight = true;
        else if (fact.topic == topic)
            (fact.kind == "no-secret" || fact.kind == "alike" ? doubts : faults) << fact;
    }
    if (faults.isEmpty() && !doubts.isEmpty())
        return Evidence::nothing(sentenceFor(doubts.first()), doubts.first().calls);
    if (faults.isEmpty())
        return isRight ? Evidence::right(praise) : Evidence::blocked();

    // Each member that is wrong is worth its sentence. Of anything else, one of a kind is enough.
    QStringList kinds;
    QStringList sentences;
    for (const Fact &fault : std::as_const(faults)) {
        if (topic == "class" || (!kinds.contains(fault.kind) && kinds.size() < mostSentences))
            sentences << sentenceFor(fault);
        kinds << fault.kind;
        kinds.removeDuplicates();
    }
    const Fact &first = faults.first();
    const Transcript shown =
        first.calls.isEmpty()
            ? Transcript{{Passage::By::Narrator, Exam::tr("seen in the compiled class")}}
            : first.calls;
    // The inspector names a missing end only once it has seen the secrets vary.
    Evidence evidence = first.kind == "end" ? Evidence::statistical(sentences.join(' '), shown,
                                                                    [] { return QString(); })
                                            : Evidence::observed(sentences.join(' '), shown);
    evidence.place = first.place;
    return evidence;
}

} // namespace

Evidence checkClass(Exam &exam)
{
    return evidenceOn(exam, "class",
                      Exam::tr("HiLoGame has every member that the exercise names."));
}

Evidence checkBounds(Exam &exam)
{
    return evidenceOn(exam, "bounds",
                      Exam::tr("It takes its bounds in either order, and draws between them."));
}

Evidence checkGames(Exam &exam)
{
    return evidenceOn(exam, "games", Exam::tr("getGames() counts the objects made."));
}

Evidence checkStyle(Exam &exam)
{
    return evidenceOn(exam, "style", Exam::tr("Its modifiers and doc comments are in order."));
}

} // namespace hilo::check
