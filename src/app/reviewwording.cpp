#include "app/reviewwording.h"

#include "app/wording.h"
#include "game/bestplay.h"

#include <cmath>

namespace hilo {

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

QString ReviewWording::sum(const Review &review, const QLocale &locale)
{
    // Luck that rounds to nothing is written + 0.00, never - 0.00.
    const QString sign = review.luck >= 0.005 ? "-" : "+";
    return tr("%n guess(es) = %1 par + %2 choices %3 %4 luck", nullptr,
              static_cast<int>(review.guesses.size()))
        .arg(Wording::decimal(review.par, locale), Wording::decimal(review.cost, locale), sign,
             Wording::decimal(std::abs(review.luck), locale));
}

QString ReviewWording::sentence(const Review &review, Mode mode)
{
    const qint64 count = review.guesses.first().candidates.size();
    if (count == 1)
        return tr("There was only one number, so there was no choice and no luck.");
    if (mode == Mode::Reverse)
        return tr("HiLo always chose the middle, so only luck decided how long it took.");
    if (mode == Mode::Dodger) {
        return review.guesses.size() == halvingBound(count)
                   ? tr("The dodger gives you only bad luck, and no one could have caught it "
                        "sooner.")
                   : tr("The dodger gives you only bad luck, but better choices catch it in %n "
                        "guess(es).",
                        nullptr, halvingBound(count));
    }
    if (review.guesses.size() == 1)
        return tr("Right first time is pure luck: it happens once in %1 rounds.").arg(count);
    return choicesAndLuck(review);
}

QString ReviewWording::choicesAndLuck(const Review &review)
{
    const bool lucky = review.luck > 0.5;
    const bool unlucky = review.luck < -0.5;
    switch (std::ranges::max(review.guesses, {}, &Judgement::verdict).verdict) {
    case Verdict::Best:
        if (lucky)
            return tr("You made the best choice every time, and luck helped you too.");
        return unlucky ? tr("You made the best choice every time, but luck was against you.")
                       : tr("You made the best choice every time, with ordinary luck.");
    case Verdict::Good:
        if (lucky)
            return tr("Your choices were good, and luck helped you too.");
        return unlucky ? tr("Your choices were good, but luck was against you.")
                       : tr("Your choices were good, and your luck was ordinary.");
    case Verdict::Weak:
    case Verdict::Wasted:
        break;
    }
    if (lucky)
        return tr("Luck helped you, but you could guess nearer the middle of what is left.");
    return unlucky ? tr(
               "Luck was against you, and you could also guess nearer the middle of what is left.")
                   : tr("Your luck was ordinary, but you could guess nearer the middle of what is "
                        "left.");
}

QStringList ReviewWording::table(const Round &round)
{
    const Review judged = review(round);
    const QStringList hints{tr("low"), tr("high"), tr("correct")}; // In the order of Hint.
    QStringList lines;
    for (const Judgement &guess : judged.guesses) {
        lines << tr("#%1 %2 %3: %4, %5 -> %6 left")
                     .arg(lines.size() + 1)
                     .arg(guess.move.guess)
                     .arg(hints[static_cast<int>(guess.move.hint)], verdict(guess.verdict))
                     .arg(guess.candidates.size())
                     .arg(guess.left);
    }
    if (round.outcome() == Outcome::Won)
        lines << sum(judged, QLocale::c());
    return lines;
}

} // namespace hilo
