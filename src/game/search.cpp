#include "game/search.h"

namespace hilo {

Search search(Range range, int secret, Slip slip)
{
    using Line = Search::Line;
    Search result;
    Round round{Rules(range)};
    Search::Step now{Line::Start, range.low(), range.high()};
    const auto ran = [&](Line line) {
        now.line = line;
        result.steps.append(now);
    };
    const auto ended = [&](Search::End end) {
        result.end = end;
        return result;
    };

    ran(Line::Start);
    for (;;) {
        now.answer.reset();
        ran(Line::While);
        if (slip == Slip::LessThan ? now.low >= now.high : now.low > now.high) {
            ran(Line::NotFound);
            return ended(Search::End::GivesUp);
        }
        now.mid = slip == Slip::Overflow ? static_cast<qint32>(now.low + now.high) / 2
                                         : now.low + (now.high - now.low) / 2;
        ran(Line::Middle);

        const auto guess = static_cast<int>(*now.mid);
        result.guesses.append(guess);
        if (round.record({guess, compare(guess, secret)}))
            now.answer = round.moves().last().hint;
        ran(Line::Ask);
        if (!now.answer)
            return ended(Search::End::Refused);
        ran(Line::IfCorrect);
        if (now.answer == Hint::Correct)
            return ended(Search::End::Found);

        const qint64 before = now.high - now.low;
        if (now.answer == Hint::TooLow)
            now.low = slip == Slip::LowIsMid ? *now.mid : *now.mid + 1;
        ran(Line::IfLow);
        if (now.answer == Hint::TooHigh) {
            now.high = *now.mid - 1;
            ran(Line::ElseHigh);
        }
        if (now.high - now.low == before)
            return ended(Search::End::Loops);
    }
}

QList<int> sampleOf(Range range, int most)
{
    const qint64 count = std::min<qint64>(range.size(), most);
    QList<int> sample;
    for (qint64 index = 0; index < count; ++index)
        sample.append(range.at(index * (range.size() - 1) / std::max<qint64>(count - 1, 1)));
    return sample;
}

} // namespace hilo
