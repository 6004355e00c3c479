#include "app/options.h"

#include "app/gamenames.h"
#include "app/language.h"
#include "app/wording.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cstdio>

namespace hilo {

namespace {

constexpr int badOptionStatus = 2;

/// Turns a command line into Options, and remembers the first thing that is wrong with it.
class OptionReader
{
    Q_DECLARE_TR_FUNCTIONS(hilo::OptionReader)

public:
    OptionReader(Program program, const QStringList &arguments);
    std::variant<Options, EarlyExit> read();
    std::optional<QLocale> readLanguage();

private:
    std::optional<Rules> readRules();
    int readBound(const QString &name);
    std::optional<qint64> readSeed();
    std::optional<GameCode> readCode();
    void refuseTogether(const QString &name, const QStringList &others);
    void complain(const QString &complaint);
    [[nodiscard]] bool has(const QString &name) const;

    QString m_name;
    QCommandLineParser m_parser;
    QString m_complaint;
};

OptionReader::OptionReader(Program program, const QStringList &arguments)
    : m_name(program == Program::Window ? "hilo" : "hilo-cli")
{
    m_parser.setApplicationDescription(tr("Guess the number, and see why halving wins."));
    m_parser.addOptions({
        {"game", tr("Play quick (1-32), classic (1-100) or thousand (1-1000)."), tr("name")},
        {"low", tr("One end of a custom range. Needs --high."), tr("number")},
        {"high", tr("The other end of a custom range. Needs --low."), tr("number")},
        {"seed", tr("Pick the secrets that java.util.Random picks with this seed."), tr("number")},
        {"code", tr("Play the round of a game code."), tr("code")},
        {"dodger", tr("Play against the dodger, who has no secret and never lies.")},
        {"reverse", tr("Think of a number, and let HiLo guess it.")},
    });
    if (program == Program::Window) {
        m_parser.addOption({"dialogs", tr("Play in dialog boxes, one for each guess.")});
    } else {
        m_parser.addOption({"review", tr("After each round, judge every guess.")});
        m_parser.addOption({"new-code", tr("Print a game code for a new round, and exit.")});
    }
    m_parser.addOptions({
        {"language", tr("Speak this language: %1.").arg(availableLanguages().join(", ")),
         tr("code")},
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version number.")},
    });
    if (!m_parser.parse(arguments))
        complain(m_parser.errorText());
}

std::variant<Options, EarlyExit> OptionReader::read()
{
    if (has("help"))
        return EarlyExit{0, m_parser.helpText().trimmed()};
    if (has("version"))
        return EarlyExit{0, m_name + ' ' + version()};

    readLanguage();
    Options options;
    options.rules = readRules();
    options.seed = readSeed();
    options.code = readCode();
    options.dialogs = has("dialogs");
    options.newCode = has("new-code");
    options.review = has("review");
    if (has("dodger") || has("reverse"))
        options.mode = has("dodger") ? Mode::Dodger : Mode::Reverse;
    refuseTogether("reverse", {"dodger"});
    refuseTogether("code", {"game", "low", "high", "new-code", "dodger", "reverse"});
    refuseTogether("new-code", {"dodger", "reverse", "review"});
    if (const QStringList rest = m_parser.positionalArguments(); !rest.isEmpty())
        complain(tr("Unexpected argument '%1'. --help lists the options.").arg(rest.first()));

    if (m_complaint.isEmpty())
        return options;
    // Simplified, so that a value with a line end in it still makes one line.
    return EarlyExit{badOptionStatus, m_name + ": " + m_complaint.simplified()};
}

std::optional<QLocale> OptionReader::readLanguage()
{
    if (!has("language"))
        return std::nullopt;
    const QLocale locale(m_parser.value("language"));
    if (availableLanguages().contains(locale.name())
        || availableLanguages().contains(QLocale::languageToCode(locale.language())))
        return locale;
    complain(tr("--language must be one of %1, not '%2'.")
                 .arg(availableLanguages().join(", "), m_parser.value("language")));
    return std::nullopt;
}

std::optional<Rules> OptionReader::readRules()
{
    if (!has("game") && !has("low") && !has("high"))
        return std::nullopt;

    const auto game = has("game") ? gameFromKey(m_parser.value("game")) : Game::Custom;
    if (!game) {
        complain(
            tr("--game must be quick, classic or thousand, not '%1'.").arg(m_parser.value("game")));
        return std::nullopt;
    }
    if (game != Game::Custom) {
        refuseTogether("game", {"low", "high"});
        return Rules(*game);
    }

    const int low = readBound("low");
    const int high = readBound("high");
    if (!has("low") || !has("high"))
        complain(tr("A custom game needs both --low and --high."));
    return Rules(Range(low, high));
}

int OptionReader::readBound(const QString &name)
{
    if (!has(name))
        return 0;
    // The C locale, so that a script means the same on every machine.
    const auto reading = readNumber(m_parser.value(name), Range::widest(), QLocale::c());
    if (const int *number = std::get_if<int>(&reading))
        return *number;
    complain(tr("--%1 must be a whole number from %2 to %3, not '%4'.")
                 .arg(name)
                 .arg(Range::widest().low())
                 .arg(Range::widest().high())
                 .arg(m_parser.value(name)));
    return 0;
}

std::optional<qint64> OptionReader::readSeed()
{
    if (!has("seed"))
        return std::nullopt;
    bool isNumber = false;
    const qint64 seed = m_parser.value("seed").toLongLong(&isNumber);
    if (!isNumber) {
        complain(tr("--seed must be a whole number that fits in 64 bits, not '%1'.")
                     .arg(m_parser.value("seed")));
    }
    return seed;
}

std::optional<GameCode> OptionReader::readCode()
{
    if (!has("code"))
        return std::nullopt;
    const auto parsed = GameCode::parse(m_parser.value("code"));
    if (const auto *code = std::get_if<GameCode>(&parsed))
        return *code;
    complain("--code: " + Wording::codeError(std::get<CodeError>(parsed)));
    return std::nullopt;
}

void OptionReader::refuseTogether(const QString &name, const QStringList &others)
{
    for (const QString &other : others) {
        if (has(name) && has(other))
            complain(tr("--%1 cannot be used with --%2.").arg(name, other));
    }
}

void OptionReader::complain(const QString &complaint)
{
    if (m_complaint.isEmpty())
        m_complaint = complaint;
}

bool OptionReader::has(const QString &name) const
{
    // isSet() would warn about an option that only the other program has.
    const QStringList given = m_parser.optionNames();
    const bool hasShortForm = name == "help" || name == "version";
    return given.contains(name) || (hasShortForm && given.contains(name.left(1)));
}

} // namespace

JavaRandom Options::generator() const
{
    return seed ? JavaRandom(*seed) : JavaRandom::unpredictable();
}

int EarlyExit::print() const
{
    std::fprintf(status == 0 ? stdout : stderr, "%s\n", qUtf8Printable(text));
    return status;
}

QString version()
{
    return HILO_VERSION;
}

QLocale languageFor(Program program, const QStringList &arguments)
{
    OptionReader reader(program, arguments);
    return reader.readLanguage().value_or(program == Program::Window ? QLocale::system()
                                                                     : QLocale::English);
}

std::variant<Options, EarlyExit> parseOptions(Program program, const QStringList &arguments)
{
    return OptionReader(program, arguments).read();
}

} // namespace hilo
