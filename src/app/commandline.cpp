#include "app/commandline.h"

#include "app/gamenames.h"
#include "app/language.h"
#include "game/numberparser.h"

#include <cstdio>

namespace hilo {

namespace {

constexpr int badOptionStatus = 2;

std::optional<QLocale> spokenLanguage(const QString &code)
{
    const QLocale locale(code);
    const QStringList spoken = availableLanguages();
    if (spoken.contains(locale.name())
        || spoken.contains(QLocale::languageToCode(locale.language())))
        return locale;
    return std::nullopt;
}

} // namespace

int EarlyExit::print() const
{
    std::FILE *stream = status == 0 ? stdout : stderr;
    const bool written =
        std::fprintf(stream, "%s\n", qUtf8Printable(text)) >= 0 && std::fflush(stream) == 0;
    return status == 0 && !written ? 1 : status;
}

QString version()
{
    return HILO_VERSION;
}

CommandLine::CommandLine(QString program, const QString &description,
                         const QList<QCommandLineOption> &own)
    : m_program(std::move(program))
{
    m_parser.setApplicationDescription(description);
    m_parser.addOptions(own);
    m_parser.addOptions({
        {"language", tr("Speak this language: %1.").arg(availableLanguages().join(", ")),
         tr("code")},
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version number.")},
    });
}

void CommandLine::parse(const QStringList &arguments)
{
    m_parsed = m_parser.parse(arguments);
    if (!m_parsed) {
        // Qt reads -low as -l, -o and -w, and would name those.
        const QStringList unknown = m_parser.unknownOptionNames();
        for (const QString &word : arguments) {
            if (word.size() > 2 && word[0] == '-' && word[1].isLetter() && !unknown.isEmpty()
                && unknown.first().size() == 1 && word.contains(unknown.first()))
                complain(
                    tr("Unknown option '%1'. A long option starts with two dashes.").arg(word));
        }
        complain(m_parser.errorText());
    }
    if (has("language") && !spokenLanguage(m_parser.value("language"))) {
        complain(tr("--language must be one of %1, not '%2'.")
                     .arg(availableLanguages().join(", "), m_parser.value("language")));
    }
}

bool CommandLine::has(const QString &name) const
{
    // isSet() would warn about an option that only another program has.
    return m_parser.optionNames().contains(name);
}

std::optional<Rules> CommandLine::rules()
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

    const std::optional<int> low = number("low", Range::widest());
    const std::optional<int> high = number("high", Range::widest());
    if (low && high)
        return Rules(Range(*low, *high));
    complain(tr("A custom game needs both --low and --high."));
    return std::nullopt;
}

std::optional<int> CommandLine::number(const QString &name, Range range)
{
    if (!has(name))
        return std::nullopt;
    // The C locale, so that a script means the same on every machine.
    const auto reading = readNumber(m_parser.value(name), range, QLocale::c());
    if (const int *found = std::get_if<int>(&reading))
        return *found;
    complain(tr("--%1 must be a whole number from %2 to %3, not '%4'.")
                 .arg(name)
                 .arg(range.low())
                 .arg(range.high())
                 .arg(m_parser.value(name)));
    return std::nullopt;
}

void CommandLine::refuseTogether(const QString &name, const QStringList &others)
{
    for (const QString &other : others) {
        if (has(name) && has(other))
            complain(tr("--%1 cannot be used with --%2.").arg(name, other));
    }
}

void CommandLine::complain(const QString &complaint)
{
    if (m_complaint.isEmpty())
        m_complaint = complaint;
}

std::optional<EarlyExit> CommandLine::earlyExit() const
{
    if (m_parsed && m_parser.isSet("help"))
        return EarlyExit{0, m_parser.helpText().trimmed()};
    if (m_parsed && m_parser.isSet("version"))
        return EarlyExit{0, m_program + ' ' + version()};
    if (m_complaint.isEmpty())
        return std::nullopt;
    // Simplified, so that a value with a line end in it still makes one line.
    return EarlyExit{badOptionStatus, m_program + ": " + m_complaint.simplified()};
}

std::optional<QLocale> languageIn(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOption({"language", {}, "code"});
    std::ignore = parser.parse(arguments); // All the other options are unknown to it.
    return parser.isSet("language") ? spokenLanguage(parser.value("language")) : std::nullopt;
}

} // namespace hilo
