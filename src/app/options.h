#pragma once

#include "app/mode.h"
#include "game/gamecode.h"
#include "game/javarandom.h"

#include <QLocale>
#include <QStringList>

#include <optional>
#include <variant>

namespace hilo {

/// Which of the two programs is reading its command line.
enum class Program { Window, Console };

/// What a command line asks for.
struct Options
{
    std::optional<Rules> rules; ///< Set if a game or a range was named.
    std::optional<qint64> seed;
    std::optional<GameCode> code;
    Mode mode = Mode::Secret;
    bool review = false;
    bool dialogs = false;
    bool newCode = false;

    /// Whether a certain round was asked for, which then takes the place of an unfinished one.
    [[nodiscard]] bool namesARound() const { return rules || seed || code || mode != Mode::Secret; }

    /// The generator for the whole run: seeded if asked for, and unpredictable otherwise.
    [[nodiscard]] JavaRandom generator() const;
};

/// A command line that ends the program at once: --help, --version or a mistake.
struct EarlyExit
{
    int status = 0;
    QString text;

    /// Prints the text, to standard error if it is a complaint, and returns the status.
    [[nodiscard]] int print() const;
};

/// The version number of this build.
[[nodiscard]] QString version();

/// The language that a command line asks for, or else the program's own: the system's for the
/// window, and English for the console, so that scripts work everywhere. It comes before
/// parseOptions(), whose messages are translated.
[[nodiscard]] QLocale languageFor(Program program, const QStringList &arguments);

/// Reads `arguments`, the first of which is the program's own name.
[[nodiscard]] std::variant<Options, EarlyExit> parseOptions(Program program,
                                                            const QStringList &arguments);

} // namespace hilo
