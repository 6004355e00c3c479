#include "game/rules.h"

namespace hilo {

namespace {

Range rangeOf(Game game)
{
    switch (game) {
    case Game::Quick:
        return {1, 32};
    case Game::Thousand:
        return {1, 1000};
    case Game::Classic:
    case Game::Custom:
        break;
    }
    return {1, 100};
}

} // namespace

Rules::Rules(Game game) : m_game(game), m_range(rangeOf(game)) {}

Rules::Rules(Range range) : m_game(Game::Custom), m_range(range) {}

bool Rules::givesUp(qint64 number) const
{
    return m_game == Game::Quick && number == -1;
}

} // namespace hilo
