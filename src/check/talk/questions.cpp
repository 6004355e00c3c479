// What a program asks for.

#include "check/talk/questions.h"

#include "check/talk/legend.h"
#include "check/talk/sentence.h"

#include <QRegularExpression>

namespace hilo::check {

namespace {

using enum Meaning;

constexpr int linesOfAQuestion = 3;
constexpr int linesOfAMenu = 6;
/// A range with fewer numbers may be that of a menu.
constexpr qint64 fewestSecrets = 10;

/// The terms of some clauses that bear on what is asked. `text` helps to tell their language.
QList<Term> topicsOf(const QStringList &clauses, const QString &text)
{
    static const Meanings wanted{AskGuess, AskNumber,  AskName, AskSetting, Level,   AskRating,
                                 AskEnter, Beforehand, ThinkOf, Ready,      Willing, NoQuestion};
    QList<Term> terms;
    for (const QString &clause : clauses)
        terms += Sentence(clause, text).terms(wanted);
    return terms;
}

bool asksForText(const Term &term)
{
    return term.isAny({AskGuess, AskNumber, AskName, AskSetting, AskRating});
}

/// Whether Enter is all that the last line wants, unlike in "Type a number and press Enter".
bool wantsOnlyEnter(const QList<Term> &line, const QList<Term> &prompt)
{
    if (!anyIs(line, AskEnter))
        return false;
    if (anyIs(line, ThinkOf) || std::ranges::none_of(line, asksForText))
        return true;
    const auto enter = std::ranges::find_if(prompt, [](const Term &t) { return t.is(AskEnter); });
    return anyIs(line, Beforehand) && std::none_of(prompt.begin(), enter, asksForText);
}

/// Whether `text` ends with a menu of levels, and asks for no guess after it.
bool endsWithLevels(const QString &text)
{
    const QString menu = lastLines(text, linesOfAMenu);
    const QStringList clauses = clausesOf(menu);
    for (auto clause = clauses.crbegin(); clause != clauses.crend(); ++clause) {
        const QList<Term> terms = topicsOf({*clause}, {});
        if (anyIs(terms, Level))
            break;
        if (anyIs(terms, AskGuess) || clause + 1 == clauses.crend())
            return false;
    }
    return std::ranges::any_of(listingsIn(menu), [](const Listing &listing) {
        return std::ranges::count_if(
                   listing.options,
                   [](const Option &option) { return Sentence(option.label).has(Level); })
               >= 2;
    });
}

/// What these terms ask for, if they say so plainly.
Asks topicOf(const QList<Term> &terms, bool hasRange)
{
    if (anyIs(terms, AskGuess))
        return Asks::Guess;
    if (anyIs(terms, AskRating))
        return Asks::Rating;
    if (anyIs(terms, AskSetting) || anyIs(terms, Level))
        return Asks::Setting;
    if (anyIs(terms, AskName) && !anyIs(terms, AskNumber) && !hasRange)
        return Asks::Name;
    return Asks::Unknown;
}

} // namespace

Asks questionIn(const QString &text)
{
    const QString recent = lastLines(text, linesOfAMenu);
    const QString last = lastLines(recent, 1);
    const QList<Term> prompt = topicsOf({promptOf(last)}, recent);
    const QList<Term> line = topicsOf(clausesOf(last), recent);
    if (wantsOnlyEnter(line, prompt))
        return Asks::Enter;
    if (choicesIn(anyIs(prompt, AskGuess) || anyIs(prompt, AskName) ? last : recent))
        return Asks::YesOrNo;

    // The last item of a menu asks for nothing, whatever it says.
    static const QRegularExpression menu(R"((^|\n)\W*\d[.):-] ?\pL.*\n\W*\d[.):-] ?\pL.*\z)");
    if (recent.contains(menu))
        return Asks::Setting;

    const QList<Range> ranges = rangesIn(last);
    const bool wide = std::ranges::any_of(
        ranges, [](const Range &range) { return range.size() >= fewestSecrets; });
    for (const QList<Term> &terms : {prompt, line}) {
        if (const Asks asks = topicOf(terms, !ranges.isEmpty()); asks != Asks::Unknown)
            return asks;
        if (anyIs(terms, AskNumber))
            return !wide && endsWithLevels(recent) ? Asks::Setting : Asks::Guess;
        if (anyIs(terms, Ready) || anyIs(terms, Willing))
            return Asks::YesOrNo;
    }
    const QList<Term> above = topicsOf(clausesOf(lastLines(recent, linesOfAQuestion + 1)), {});
    if (anyIs(above, AskRating))
        return Asks::Rating;
    if (wide)
        return Asks::Guess;
    return anyIs(above, AskSetting) || anyIs(above, Level) ? Asks::Setting : Asks::Unknown;
}

std::optional<int> boundAskedIn(const QString &text, Range range)
{
    const Sentence prompt(promptOf(text));
    const QList<Term> terms = prompt.terms(
        {AskLowest, AskHighest, Order, Please, Filler, Common, Of, ANumber, TheNumber, RangeTopic});
    if (!prompt.understands(terms) || anyIs(terms, AskLowest) == anyIs(terms, AskHighest)
        || anyIs(terms, Number) || prompt.has(Tries) || prompt.has(OneTry))
        return std::nullopt;
    return anyIs(terms, AskLowest) ? range.low() : range.high();
}

bool asksAgain(const QString &text)
{
    // "Quit, or try again? (y/n)" has no one reading. A menu says which is which.
    const QString last = lastLines(text, 1);
    if (last.contains('/') && mentions(last, Stop))
        return false;
    // In "New game! Your guess:", the round has begun.
    if (!last.contains('?') && questionIn(text) == Asks::Guess)
        return false;
    return std::ranges::any_of(
        clausesOf(lastLines(text, linesOfAQuestion)), [&](const QString &clause) {
            // "Try again" also follows a miss, so it counts only where there is a choice.
            const QList<Term> terms = Sentence(clause).terms({Again, Retry});
            return anyIs(terms, Again)
                   || (anyIs(terms, Retry) && (clause.endsWith('?') || choicesIn(text)));
        });
}

bool offersAgain(const QString &text)
{
    return asksAgain(text) && choicesIn(text);
}

QStringList optionsIn(const QString &text)
{
    const QString menu = lastLines(text, 2 * linesOfAMenu);
    QStringList options;
    for (const Listing &listing : listingsIn(menu)) {
        for (const Option &option : listing.options) {
            if (listing.options.size() > 1 && option.key[0].isLetterOrNumber())
                options << option.key;
        }
    }
    const QList<Token> tokens = tokensOf(menu);
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const auto isSlash = [&tokens](qsizetype place) { return tokens.value(place).text == "/"; };
        if (tokens[at].isWord()
            && (isSlash(at - 1) || isSlash(at + 1)
                || Lexicon::instance().means(tokens[at].text, Level)))
            options << tokens[at].written << tokens[at].text;
        // Too large for the key of a list, as in "Enter 100 for 1 to 100".
        if (tokens[at].number > 9 && Lexicon::instance().means(tokens.value(at - 1).text, Order))
            options << tokens[at].written;
    }
    options.removeDuplicates();
    return options;
}

bool mayAskForEnter(const QString &text)
{
    const QString last = lastLines(text, 1);
    return mentions(last, AskEnter) && questionIn(text) == Asks::Enter && !asksAgain(last)
           && !mentions(last, Or);
}

std::optional<QString> usualAnswerTo(const QString &text)
{
    switch (questionIn(text)) {
    case Asks::Name:
        return playerName.toString();
    case Asks::Enter:
        return "";
    case Asks::YesOrNo:
        if (const std::optional<Choices> choices = choicesIn(text))
            return choices->yes;
        return Lexicon::instance().listed(Yes, Sentence(promptOf(text), text).language()).value(0);
    case Asks::Guess:
    case Asks::Setting:
    case Asks::Rating:
    case Asks::Unknown:
        break;
    }
    return std::nullopt;
}

} // namespace hilo::check
