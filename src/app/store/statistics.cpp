#include "app/store/statistics.h"

#include "app/gamenames.h"
#include "game/bestplay.h"
#include "game/review.h"

#include <QStringList>

#include <tuple>

namespace hilo {

namespace {

void add(Statistics &statistics, const SavedRound &round)
{
    if (!round.canSetRecord())
        ++statistics.withoutRecord;
    if (round.outcome != Outcome::Won) {
        ++statistics.givenUp;
        return;
    }
    const int guesses = static_cast<int>(round.guesses.size());
    ++statistics.won;
    ++statistics.wins[guesses];
    const Round played = replay(round.deal, round.guesses).value_or(Round());
    if (review(played, round.deal.opponent()).cost == 0)
        ++statistics.flawless;
    if (round.canSetRecord())
        statistics.best = std::min(guesses, statistics.best.value_or(guesses));
    else
        ++statistics.winsWithoutRecord[guesses];
}

} // namespace

std::optional<double> Statistics::mean() const
{
    if (won == 0)
        return std::nullopt;
    double total = 0;
    for (auto bin = wins.begin(); bin != wins.end(); ++bin)
        total += static_cast<double>(bin.key()) * bin.value();
    return total / won;
}

QList<Statistics> statisticsOf(const QList<SavedRound> &rounds)
{
    QMap<std::tuple<Opponent, Game, int, int>, Statistics> games;
    const auto entry = [&games](const Rules &rules, Opponent opponent) -> Statistics & {
        Statistics &found =
            games[{opponent, rules.game(), rules.range().low(), rules.range().high()}];
        found.rules = rules;
        found.opponent = opponent;
        return found;
    };
    for (const Game game : {Game::Quick, Game::Classic, Game::Thousand})
        entry(Rules(game), Opponent::Secret);
    for (const SavedRound &round : rounds)
        add(entry(round.deal.rules, round.deal.opponent()), round);
    return games.values();
}

QByteArray toCsv(QList<SavedRound> rounds, QChar separator)
{
    std::ranges::sort(rounds, {}, &SavedRound::started);
    const auto yesOrNo = [](bool flag) { return flag ? "yes" : "no"; };

    QByteArray csv =
        "started_utc,game,opponent,low,high,outcome,guesses,too_low,too_high,halving_bound,"
        "secret,origin,helped,can_set_record\r\n";
    csv.replace(',', separator.toLatin1());
    for (const SavedRound &round : std::as_const(rounds)) {
        const Range range = round.deal.rules.range();
        const Counts counts = replay(round.deal, round.guesses).value_or(Round()).counts();
        const QStringList cells{
            round.started.toUTC().toString("yyyy-MM-dd HH:mm:ss"),
            keyOf(round.deal.rules.game()),
            round.deal.secret ? "secret" : "dodger",
            QString::number(range.low()),
            QString::number(range.high()),
            keyOf(round.outcome),
            QString::number(counts.total),
            QString::number(counts.tooLow),
            QString::number(counts.tooHigh),
            QString::number(halvingBound(range.size())),
            round.deal.secret ? QString::number(*round.deal.secret) : QString(),
            keyOf(round.origin),
            yesOrNo(round.helped),
            yesOrNo(round.canSetRecord()),
        };
        csv += cells.join(separator).toUtf8() + "\r\n";
    }
    return csv;
}

bool isNewBest(const SavedRound &round, const QList<SavedRound> &rounds)
{
    const auto counts = [](const SavedRound &each) {
        return each.outcome == Outcome::Won && each.canSetRecord();
    };
    return counts(round) && std::ranges::none_of(rounds, [&](const SavedRound &other) {
               return counts(other) && !other.isSameRound(round)
                      && other.deal.rules == round.deal.rules
                      && other.deal.opponent() == round.deal.opponent()
                      && other.guesses.size() <= round.guesses.size();
           });
}

} // namespace hilo
