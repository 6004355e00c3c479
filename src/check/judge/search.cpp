// Whether a program that guesses finds every secret, and how fast.

#include "check/judge/guesser.h"
#include "check/talk/words.h"
#include "game/bestplay.h"
#include "game/dodger.h"

#include <QMutex>

#include <numeric>

namespace hilo::check {

namespace {

/// Enough for one that guesses blindly to be lucky in the end.
qint64 mostGuesses(Range range)
{
    return std::min<qint64>(20 * range.size() + 20, 20'000);
}

/// The study of its searches for all the secrets, which several threads share out.
struct Searches
{
    explicit Searches(Exam &exam);

    QList<Evidence> misses; ///< The shortest first.
    int worst = 0;          ///< The most guesses that found a secret.
    int worstSecret = 0;
    Transcript worstRun;
    int slowOnes = 0; ///< That took more guesses than halving.
};

Searches::Searches(Exam &exam)
{
    const Range range = exam.study<Dialogue>().range;
    QMutex mutex;
    int shortest = INT_MAX;
    std::atomic_int hangs = 0;
    // True if it is the first with its kind of fault, which then needs a second sighting.
    const auto note = [&](const Search &search) {
        const QMutexLocker lock(&mutex);
        exam.figures().guesses[search.secret] = search.miss ? 0 : search.guesses;
        exam.figures().rounds = int(exam.figures().guesses.size());
        if (!search.miss) {
            if (search.guesses > worst)
                std::tie(worst, worstSecret, worstRun) =
                    std::tie(search.guesses, search.secret, search.talk.transcript());
            return search.guesses > halvingBound(range.size()) && ++slowOnes == 1;
        }
        hangs += int(search.talk.last().hangs() || search.guesses == mostGuesses(range));
        misses.insert(search.guesses < shortest ? 0 : misses.size(), *search.miss);
        shortest = std::min(shortest, search.guesses);
        return misses.size() == 1;
    };

    // The ends and the dodger's path first, since the faults are there. Then in strides that visit
    // every secret, so that a trial which is cut short is still an even one.
    qint64 stride = std::max<qint64>(1, range.size() * 382 / 1000);
    while (std::gcd(stride, range.size()) != 1)
        ++stride;
    const QList<std::optional<int>> first{range.high(), std::nullopt};
    std::atomic<qint64> next = -first.size();
    const auto work = [&] {
        for (qint64 at = next++; at < range.size() && hangs < thresholds::sightings; at = next++) {
            const auto secret = at < 0 ? first[-at - 1] : range.at(at * stride % range.size());
            if (note(Search(exam, secret)))
                note(Search(exam, secret));
        }
    };
    exam.program().spread(work, INT_MAX);
}

Trials secretsTried(Exam &exam)
{
    return {exam.figures().guesses.size(), exam.study<Dialogue>().range.size()};
}

/// Why a search has failed that ended with these guesses. Nothing if HiLo could not follow it.
std::optional<QString> reasonFor(const Output &last, const QList<qint64> &made, Range range)
{
    if (last.state != State::Waiting)
        return last.isBroken()
                   ? Exam::tr("on the way, %1.").arg(Exam::wordsFor(last.state))
                   : Exam::tr(
                       "it ends too soon. The loop must go on while even one number is left.");
    if (numbersIn(last.text).isEmpty())
        return std::nullopt;
    if (!range.contains(made.last()))
        return Exam::tr(
                   "it guesses %1, which is outside the range. Check where low and high start.")
            .arg(made.last());
    if (made.size() < mostGuesses(range))
        return Exam::tr("it guesses %1 again and again. Move low or high past the guess, and not "
                        "onto it.")
            .arg(made.last());
    if (made.size() <= range.size())
        return std::nullopt;
    return Exam::tr("it is still looking after %1 guesses. Let each answer narrow the range.")
        .arg(made.size());
}

} // namespace

Search::Search(Exam &exam, std::optional<int> hidden) : talk(exam.study<Dialogue>().talk(exam))
{
    const auto &dialogue = exam.study<Dialogue>();
    const Output &last = talk.last();
    Round round{Rules(dialogue.range)};
    QList<qint64> made;
    bool isFound = false;
    for (QList<qint64> numbers; !last.isBroken() && !(numbers = numbersIn(last.text)).isEmpty();) {
        // A last turn, such as "It must be 37.", may lack what follows the guess in the others.
        made << numbers.value(numbers.size() - 1 - dialogue.trailing, numbers.last());
        // One that knows the number need not wait to be told.
        isFound = !talk.isOpen() && (hidden || round.candidates().size() == 1)
                  && numbers.contains(hidden.value_or(round.candidates().low()));
        if (!talk.isOpen() || !dialogue.range.contains(made.last()))
            break;
        const int guess = int(made.last());
        const Hint hint = hidden ? compare(guess, *hidden) : dodge(round.candidates(), guess);
        round.record({guess, hint});
        isFound = hint == Hint::Correct;
        if (isFound || made.mid(made.size() - 3).count(guess) == 3
            || made.size() == mostGuesses(dialogue.range))
            break;
        talk.say(hint == Hint::TooLow ? dialogue.words->tooLow : dialogue.words->tooHigh);
    }
    secret = hidden.value_or(round.candidates().low());
    guesses = int(made.size());
    if (isFound)
        return;
    const std::optional<QString> reason = reasonFor(last, made, dialogue.range);
    const QString story =
        Exam::tr("It misses the secret %1: %2")
            .arg(secret)
            .arg(reason.value_or(Exam::tr("HiLo could not find a guess in what it printed.")));
    miss = !reason || last.state == State::Silent
               ? Evidence::nothing(story, talk.transcript())
               : Evidence::observed(story, talk.transcript(), seen())
                     .unless(last.state == State::Crashed ? exam.excuseFor(talk.transcript()) : "");
}

Evidence checkFinds(Exam &exam)
{
    const auto &dialogue = exam.study<Dialogue>();
    if (dialogue.isSwapped) {
        Talk run = dialogue.talk(exam);
        run.say(dialogue.words->tooLow);
        return Evidence::nothing(
            Exam::tr("It guesses lower after “%1” and higher after “%2”, so the replies seem to be "
                     "swapped. If they are not, its search goes the wrong way.")
                .arg(dialogue.words->tooLow, dialogue.words->tooHigh),
            run.transcript());
    }
    if (const std::optional<Evidence> miss = Evidence::worstOf(exam.study<Searches>().misses))
        return *miss;
    return Evidence::right(Exam::tr("It finds every secret from %1 to %2.")
                               .arg(dialogue.range.low())
                               .arg(dialogue.range.high()),
                           secretsTried(exam));
}

Evidence checkBound(Exam &exam)
{
    const auto &dialogue = exam.study<Dialogue>();
    if (dialogue.isSwapped || exam.study<Searches>().worst == 0)
        return Evidence::blocked();
    const auto &searches = exam.study<Searches>();
    const QMap<int, int> &guesses = exam.figures().guesses;
    const int bound = halvingBound(dialogue.range.size());
    const double mean = std::accumulate(guesses.begin(), guesses.end(), 0.0)
                        / double(guesses.size() - std::ranges::count(guesses, 0));
    const QString figures =
        Exam::tr("Its worst is %1 and its mean %2, where halving’s worst is %3 and par is %4.")
            .arg(searches.worst)
            .arg(mean, 0, 'f', 2)
            .arg(bound)
            .arg(par(dialogue.range.size()), 0, 'f', 2);
    if (searches.worst > bound)
        return Evidence::observed(
            Exam::tr("It is too slow for the secret %1: guess the middle of what is left.")
                    .arg(searches.worstSecret)
                + ' ' + figures,
            searches.worstRun, {searches.slowOnes, thresholds::sightings});
    if (!searches.misses.isEmpty())
        return Evidence::nothing(Exam::tr("This counts only the secrets that it found.") + ' '
                                 + figures);
    return Evidence::right(figures, secretsTried(exam));
}

} // namespace hilo::check
