#include "check/talk/player.h"

#include "check/talk/questions.h"
#include "game/bestplay.h"

namespace hilo::check {

using End = Played::End;

namespace {

void narrow(Played &round, const Replies::Reading &reading)
{
    const qint64 guess = round.guesses.last();
    round.isFamiliar = round.isFamiliar && reading.isFamiliar;
    if (reading.side == Hint::TooLow) {
        round.low = std::max(round.low, guess + 1);
        ++round.counts.tooLow;
    } else if (reading.side == Hint::TooHigh) {
        round.high = std::min(round.high, guess - 1);
        ++round.counts.tooHigh;
    }
}

const Output &makeGuess(Talk &talk, Played &round, qint64 guess)
{
    round.guesses << guess;
    ++round.counts.total;
    // A few programs draw only once they have the first guess.
    const bool isFirst = round.guesses.size() == 1;
    if (isFirst) {
        round.opening = talk.opening();
        round.draws = talk.draws().sliced(talk.earlierDraws());
    }
    round.replies << talk.guess(guess);
    if (isFirst && round.draws.isEmpty())
        round.draws = talk.draws().sliced(talk.earlierDraws());
    return talk.last();
}

Played ended(Played round, End end, const Talk &talk)
{
    round.end = end;
    round.earlierRounds = talk.earlierRounds();
    round.earlierDraws = talk.earlierDraws();
    round.last = round.replies.isEmpty() ? talk.last() : round.replies.last();
    round.transcript = talk.transcript();
    return round;
}

/// The middle of what is left, or the nearest number to it that has not been tried.
std::optional<qint64> nextGuess(const Played &round, Range range)
{
    const qint64 low = std::max<qint64>(round.low, range.low());
    const qint64 high = std::min<qint64>(round.high, range.high());
    const qint64 middle = low + (high - low) / 2;
    // Replies with no direction, such as "Close!", tend to come near the secret: step well away.
    const qint64 stride = std::max<qint64>(1, (high - low) / 4);
    for (const qint64 size : {stride, qint64{1}}) {
        for (qint64 away = 0; away <= high - low; away += size) {
            for (const qint64 guess : {middle + away, middle - away}) {
                if (low <= guess && guess <= high && !round.guesses.contains(guess))
                    return guess;
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool Played::isCleanWin() const
{
    return end == End::Won && QSet<qint64>(guesses.begin(), guesses.end()).size() == guesses.size()
           && counts.tooLow + counts.tooHigh + 1 == counts.total;
}

Played Player::play(Talk &talk, const QList<qint64> &first, Then then, std::optional<Range> within)
{
    const Range range = within.value_or(m_range);
    Played round;
    if (talk.isAtOffer())
        return ended(round, End::Unclear, talk);
    while (talk.isOpen() && round.counts.total < 4 * halvingBound(m_range.size()) + 20) {
        std::optional<qint64> guess;
        if (round.counts.total < first.size())
            guess = first[round.counts.total];
        else if (round.low > round.high)
            return ended(round, End::NoNumberLeft, talk);
        else if (round.high < range.low() || round.low > range.high())
            return ended(round, End::Outside, talk);
        else if (then == Then::Stop)
            return ended(round, End::Stopped, talk);
        else if (guess = nextGuess(round, range); !guess)
            break;

        const Output &reply = makeGuess(talk, round, *guess);
        if (reply.isBroken())
            return ended(round, End::Broke, talk);
        const Replies::Reading reading = m_replies.read(reply);
        if (endsRound(reply, reading)) {
            Played result = ended(round, End::Unclear, talk);
            result.end = endOf(talk, result, reading);
            if (result.end == End::Won)
                result.secret = result.low = result.high = *guess;
            return result;
        }
        narrow(round, reading);
        if (round.low > round.high && round.low - 1 > round.high)
            return ended(round, End::Contradiction, talk);
    }
    // Whatever is said to the one number that the hints leave is what it says to a win.
    if (round.low == round.high && round.guesses.count(round.low) == 1)
        m_replies.noteWin(round.replies[round.guesses.indexOf(round.low)]);
    return ended(round, End::Unclear, talk);
}

Played Player::missOnPurpose(Talk &talk, int opening)
{
    Played round;
    // Past the largest limit that programs commonly have.
    const int wanted = std::max(halvingBound(m_range.size()) + 3, 21);
    std::optional<Hint> side;
    if (talk.isAtOffer())
        return ended(round, End::Unclear, talk);
    while (talk.isOpen() && round.counts.total < wanted) {
        // Away from the secret, and round again if the range runs out.
        const qint64 room = side == Hint::TooLow ? m_range.offsetOf(opening) + 1
                                                 : qint64{m_range.high()} - opening + 1;
        const qint64 step = round.counts.total % room;
        const Output &reply =
            makeGuess(talk, round, side == Hint::TooLow ? opening - step : opening + step);
        const Replies::Reading reading = m_replies.read(reply);
        if (!side && (!reading.side || endsRound(reply, reading)))
            break; // It may have won.
        side = side ? side : reading.side;

        if (!reading.isFamiliar)
            m_replies.noteNoWin(reply);
        // With a hint and a new prompt, only the next reply shows if the round goes on.
        if (reply.state != State::Waiting || reading.tellsOfLoss
            || (!reading.goesOn && (!reading.side || choicesIn(reply.text)))) {
            m_tries = round.counts.total;
            return ended(round, reply.isBroken() ? End::Broke : End::Lost, talk);
        }
        m_triesSeen = std::max(m_triesSeen, round.counts.total - (reading.goesOn ? 0 : 1));
        if (!reading.goesOn) {
            const Output doubtful = reply;
            if (!m_replies.read(talk.guess(opening)).side) {
                m_tries = round.counts.total;
                return ended(round, End::Lost, talk);
            }
            m_replies.notePrompt(doubtful);
            break;
        }
        narrow(round, reading);
        if (round.low > round.high)
            return ended(round, round.low - 1 > round.high ? End::Contradiction : End::Unclear,
                         talk);
    }
    return ended(round, round.counts.total == wanted ? End::Stopped : End::Unclear, talk);
}

bool Player::endsRound(const Output &reply, const Replies::Reading &reading) const
{
    if (reading.isFamiliar)
        return false;
    if (reply.state != State::Waiting || reading.praises || reading.tellsOfLoss
        || m_replies.isKnownWin(reply))
        return true;
    return !reading.goesOn;
}

End Player::endOf(Talk &talk, const Played &round, const Replies::Reading &reading)
{
    const Output &reply = round.last;
    const int made = round.counts.total;
    const bool possible = round.allows(round.guesses.last());
    if (possible && m_replies.isKnownWin(reply))
        return End::Won;
    if (m_tries && made >= *m_tries)
        return End::Lost;
    // A later round may have fewer tries, and so may end for that reason.
    if (!possible || (!reading.praises && (talk.earlierRounds() > 0 || made > m_triesSeen)))
        return End::Unclear;

    if (reply.state == State::Waiting && !reading.praises && !choicesIn(reply.text)) {
        // It may be just another kind of hint. If so, one more guess gets one too.
        const qint64 miss = round.guesses.last() == m_range.low() ? m_range.high() : m_range.low();
        if (m_replies.read(talk.guess(miss)).isFamiliar) {
            m_replies.notePrompt(reply);
            return End::Unclear;
        }
    }
    m_replies.noteWin(reply);
    return End::Won;
}

} // namespace hilo::check
