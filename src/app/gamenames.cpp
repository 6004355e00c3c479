#include "app/gamenames.h"

namespace hilo {

QString keyOf(Game game)
{
    switch (game) {
    case Game::Quick:
        return "quick";
    case Game::Classic:
        return "classic";
    case Game::Thousand:
        return "thousand";
    case Game::Custom:
        break;
    }
    return "custom";
}

std::optional<Game> gameFromKey(const QString &key)
{
    for (const Game game : {Game::Quick, Game::Classic, Game::Thousand, Game::Custom}) {
        if (key.compare(keyOf(game), Qt::CaseInsensitive) == 0)
            return game;
    }
    return std::nullopt;
}

} // namespace hilo
