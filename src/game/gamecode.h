#pragma once

#include "game/rules.h"

#include <QString>

#include <variant>

namespace hilo {

/// Why a text is not a game code.
enum class CodeError { Mistyped, FromNewerVersion };

/// A short text that gives everyone who enters it the same game and secret, in every release.
///
/// docs/formats.md describes the characters. The secret is scrambled, not encrypted.
class GameCode
{
public:
    /// A code for a secret within the rules' range. The low 15 bits of `salt` decide the
    /// scrambling.
    GameCode(const Rules &rules, int secret, quint32 salt);
    /// The same with a salt from the system's entropy, so that no two codes look alike.
    GameCode(const Rules &rules, int secret);

    /// Reads a code. Letter case, spaces and hyphens do not matter, O is 0, and I and L are 1.
    [[nodiscard]] static std::variant<GameCode, CodeError> parse(const QString &text);

    /// The game.
    [[nodiscard]] const Rules &rules() const { return m_rules; }
    /// Its secret.
    [[nodiscard]] int secret() const { return m_secret; }
    /// The code in capitals, in groups of four.
    [[nodiscard]] QString text() const;

private:
    Rules m_rules;
    int m_secret;
    quint32 m_salt;
};

} // namespace hilo
