#include "app/reviewwording.h"

#include "app/wording.h"

#include <cmath>

namespace hilo {

namespace {

qint64 numbersIn(const Review &review)
{
    return review.guesses.first().candidates.size();
}

} // namespace

QString ReviewWording::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Best:
        return tr("best");
    case Verdict::Good:
        return tr("good");
    case Verdict::Weak:
        return tr("weak");
    case Verdict::Wasted:
        break;
    }
    return tr("wasted");
}

QString ReviewWording::sum(int guesses, const Review &review, const QLocale &locale)
{
    // Luck that rounds to nothing is written + 0.00, never - 0.00.
    const QString sign = review.luck >= 0.005 ? "-" : "+";
    return tr("%n guess(es) = %1 par + %2 choices %3 %4 luck", nullptr, guesses)
        .arg(Wording::decimal(review.par, locale), Wording::decimal(review.cost, locale), sign,
             Wording::decimal(std::abs(review.luck), locale));
}

void ReviewWording::table(const Round &round, Opponent opponent,
                          const std::function<void(const QString &)> &print)
{
    int number = 0;
    const Review sums = review(round, opponent, [&](const Judgement &guess) {
        print(tr("#%1 %2 %3: %4, %5 -> %6 left")
                  .arg(++number)
                  .arg(guess.move.guess)
                  .arg(hint(guess.move.hint), verdict(guess.verdict))
                  .arg(guess.candidates.size())
                  .arg(guess.left));
    });
    if (round.outcome() == Outcome::Won)
        print(sum(number, sums, QLocale::c()));
}

QString ReviewWording::choicesAndLuck(const Review &review)
{
    if (numbersIn(review) == 1)
        return praise(review);
    if (review.guesses.size() == 1)
        return tr("Right first time! That is pure luck: it happens once in %L1 rounds.")
            .arg(numbersIn(review));

    // The winning guess is never corrected.
    const bool erred =
        std::any_of(review.guesses.begin(), review.guesses.end() - 1, [](const Judgement &each) {
            return each.verdict == Verdict::Weak || each.verdict == Verdict::Wasted;
        });
    QStringList parts{praise(review)};
    if (review.luck > 0.5)
        parts << tr("Luck helped you too.");
    else if (review.luck < -0.5 && !erred)
        parts << tr("Luck was against you.");
    if (erred)
        parts << tr("Next time, try the middle of what is left.");
    return parts.join(' ');
}

QString ReviewWording::choicesAlone(const Review &review)
{
    return praise(review) + ' '
           + (review.cost == 0 ? tr("No one could have caught the dodger sooner.")
                               : tr("The middle of what is left catches the dodger in %n "
                                    "guess(es).",
                                    nullptr, qRound(review.par)));
}

QString ReviewWording::luckAlone(const Review &review)
{
    return numbersIn(review) == 1
               ? praise(review)
               : tr("HiLo always chose the middle, so only luck decided how long it took.");
}

QString ReviewWording::praise(const Review &review)
{
    if (numbersIn(review) == 1)
        return tr("There was only one number, so there was no choice.");
    if (review.cost == 0)
        return tr("You made the best choice every time!");
    const auto isGood = [](const Judgement &each) {
        return each.verdict == Verdict::Best || each.verdict == Verdict::Good;
    };
    if (std::ranges::all_of(review.guesses, isGood))
        return tr("All your choices were good!");
    // The window gives the winning guess no verdict, so it would seem to be counted wrongly.
    const auto good = std::count_if(review.guesses.begin(), review.guesses.end() - 1, isGood);
    return good == 0
                   || 2 * good < review.guesses.size() - 1 // Or the praise would sound like scorn.
               ? tr("Well done, you tracked it down!")
               : tr("Well done: you made %n good choice(s)!", nullptr, static_cast<int>(good));
}

QString ReviewWording::hint(Hint hint)
{
    if (hint == Hint::Correct)
        return tr("correct");
    return hint == Hint::TooLow ? tr("low") : tr("high");
}

} // namespace hilo
