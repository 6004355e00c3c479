#pragma once

#include <QObject>

namespace hilo::check {

Q_NAMESPACE

/// What a phrase can mean. Each name heads a section of a file in resources/lexicon, and en.txt
/// says what belongs under it.
enum class Meaning {
    // clang-format off
    // What no file lists: any other word, a number, and a mark of punctuation.
    Unknown, Number, Sign,
    // Any sentence
    Spellings, Common, Filler, Not, And, Or, Of, Ordinal,
    // Hints
    TooLow, TooHigh, Low, High, Less, More, Down, Up,
    Guess, Yours, Mine, Secret, TheNumber, ANumber, It,
    Is, ItIs, Ought, Than, Order, Please, Wrong, Measure, Distance, Refusal,
    // The end of a round
    Win, MaybeWin, NoWin, Unless, Praise, Loss,
    // Counts
    Tries, OneTry, Times, Used, Have, Counting, NoCount, Misses, Total, Rounds, Allowance, Left, Infinitive,
    // Ranges
    RangeLink, RangeTopic, NoRange, Exclusive,
    // Questions
    AskGuess, AskNumber, AskName, AskSetting, AskLowest, AskHighest, Level, AskRating, AskEnter, 
    Beforehand, ThinkOf, Ready, Willing, Again, Retry, NoQuestion,
    // Answers
    Yes, No, GoOn, Stop, Equal, Legend, Pairs, UsualPairs, Triples,
    // clang-format on
};
Q_ENUM_NS(Meaning)

} // namespace hilo::check
