// The ways in which a program that works for its author can fail here.

#include "check/handin/excuses.h"

#include "check/advice.h"
#include "check/handin/builder.h"
#include "check/handin/language.h"

namespace hilo::check {

namespace {

using Cause = Excuse::Cause;

/// The most lines in which a program says how it is to be called.
constexpr qsizetype maxUsageLines = 3;

QString sentenceFor(const Excuse &excuse, const Workshop &workshop)
{
    switch (excuse.cause) {
    case Cause::Window:
        return Builder::tr(
            "It opens a window, and HiLo can only play a console and the boxes of JOptionPane.");
    case Cause::Browser:
        return Builder::tr(
            "It is written for a web browser, and HiLo can only play programs in a console.");
    case Cause::MissingFile:
        return Builder::tr("It needs a header, a module or a file that this machine lacks.");
    case Cause::MissingClass:
        return advised(Builder::tr("It needs a class that was not handed in."),
                       Advice::TeachersFiles);
    case Cause::Python2:
        return Builder::tr("It seems to be written for Python 2, and HiLo runs Python 3.");
    case Cause::OtherTool:
        return Builder::tr(
            "It seems to be written for another compiler, or another version of the language.");
    case Cause::NewerTool:
        break;
    }
    return Builder::tr("It seems to use “%1”, which needs %2 %3 or later.")
        .arg(excuse.feature, workshop.sources().first().language->name, excuse.since.toString());
}

/// Whether a program that reads its arguments has ended for lack of them.
bool missesArguments(const QString &output)
{
    if (mentions(output, {"Traceback (most", "Exception in thread", "\n    at "}))
        return mentions(output, {"argv", "out of bounds for length 0", "OutOfBoundsException: 0"});
    const bool asksNothing = output.trimmed().count('\n') < maxUsageLines && !output.contains('?')
                             && !output.contains(':');
    return asksNothing
           || mentions(output.section('\n', 0, maxUsageLines - 1).toLower(),
                       {"usage", "argument", "parameter", "aufruf", "uso:", "hilo-program"});
}

} // namespace

Excuse Excuse::newer(const QString &feature, const QVersionNumber &since,
                     const QStringList &phrases, const QString &code)
{
    const auto isOnLine = [words = code.split(' ', Qt::SkipEmptyParts)](const Complaint &said) {
        const QStringList &line = said.line;
        return words.isEmpty()
               || std::search(line.begin(), line.end(), words.begin(), words.end()) != line.end();
    };
    return {Cause::NewerTool, phrases, isOnLine, feature, since};
}

QString excuseAmong(const QList<Excuse> &excuses, const Complaint &complaint)
{
    const Workshop &workshop = complaint.workshop;
    for (const Excuse &excuse : excuses) {
        if ((!excuse.phrases.isEmpty() && !mentions(complaint.text, excuse.phrases))
            || (excuse.holds && !excuse.holds(complaint)))
            continue;
        if (excuse.cause == Cause::Window || excuse.cause == Cause::Browser)
            return sentenceFor(excuse, workshop);
        const QVersionNumber version = workshop.toolVersion();
        if (excuse.cause == Cause::NewerTool
            && (workshop.sources().isEmpty() || version >= excuse.since))
            continue;
        if (version.isNull())
            return sentenceFor(excuse, workshop);
        return sentenceFor(excuse, workshop) + ' '
               + Builder::tr("This machine has %1 %2.")
                     .arg(QFileInfo(workshop.tool()).baseName(), version.toString());
    }
    return {};
}

QString excuseForRun(const QString &output, const Workshop &workshop)
{
    if (tellsOfFullDisk(output))
        return excuseOfFullDisk();

    const Sources &sources = workshop.sources();
    QList<Excuse> excuses{
        {Cause::Window, {"cannot open display", "could not connect to display"}},
        {Cause::MissingFile,
         {": No such file or directory", "error while loading shared libraries",
          "Exec format error"}},
        // A script whose interpreter or commands are missing.
        {Cause::MissingFile,
         {"No such file or directory", ": command not found"},
         [](const Complaint &said) { return said.workshop.sources().isEmpty(); }}};
    for (const Language &language : Language::all()) {
        // A ready-made command can be in any language.
        if (sources.isEmpty() || sources.first().language == &language)
            excuses += language.runExcuses;
    }
    if (QString excuse = excuseAmong(excuses, {workshop, output}); !excuse.isEmpty())
        return excuse;

    const bool readsArguments = std::ranges::any_of(
        sources, [](const Source &each) { return each.language->readsArguments(each); });
    if (readsArguments && missesArguments(output))
        return advised(Builder::tr("It seems to want command-line arguments."), Advice::Command);
    return {};
}

bool tellsOfFullDisk(const QString &output)
{
    return mentions(output.toLower(), {"no space left on device", "disk quota exceeded",
                                       "not enough space on the disk"});
}

QString excuseOfFullDisk()
{
    return Builder::tr("The temporary folder %1 is full. Make room there, and check again.")
        .arg(QDir::toNativeSeparators(QDir::tempPath()));
}

bool mentions(const QString &text, const QStringList &phrases)
{
    return std::ranges::any_of(phrases,
                               [&](const QString &phrase) { return text.contains(phrase); });
}

} // namespace hilo::check
