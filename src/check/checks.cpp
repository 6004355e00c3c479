#include "check/checks.h"

#include "check/judge/studies.h"

namespace hilo::check {

// Each is in the file of judge/ that has its name, or else in quick.cpp, guesser.cpp or search.cpp.
Evidence checkStarts(Exam &exam);
Evidence checkHints(Exam &exam);
Evidence checkDirection(Exam &exam);
Evidence checkWin(Exam &exam);
Evidence checkRange(Exam &exam);
Evidence checkVaries(Exam &exam);
Evidence checkCount(Exam &exam);
Evidence checkAgain(Exam &exam);
Evidence checkBadInput(Exam &exam);
Evidence checkGiveUp(Exam &exam);
Evidence checkSummary(Exam &exam);
Evidence checkHidden(Exam &exam);
Evidence checkFinds(Exam &exam);
Evidence checkBound(Exam &exam);
Evidence checkStops(Exam &exam);

namespace {

using For = CheckInfo::For;
using Kind = CheckInfo::Kind;

const QList<CheckInfo> &table()
{
    using C = Check;
    // clang-format off
    static const QList<CheckInfo> rows{
        {C::Starts,    "starts",    QT_TRANSLATE_NOOP("Checks", "Starts"),    For::All,      {},          checkStarts},
        {C::Hints,     "hints",     QT_TRANSLATE_NOOP("Checks", "Hints"),     For::Games,    {C::Starts}, checkHints},
        {C::Direction, "direction", QT_TRANSLATE_NOOP("Checks", "Direction"), For::Games,    {C::Starts}, checkDirection},
        {C::Win,       "win",       QT_TRANSLATE_NOOP("Checks", "Win"),       For::Games,    {C::Starts}, checkWin},
        {C::Range,     "range",     QT_TRANSLATE_NOOP("Checks", "Range"),     For::Games,    {C::Hints},  checkRange, Kind::Slow},
        {C::Varies,    "varies",    QT_TRANSLATE_NOOP("Checks", "Varies"),    For::Games,    {C::Hints},  checkVaries},
        {C::Count,     "count",     QT_TRANSLATE_NOOP("Checks", "Count"),     For::Games,    {C::Hints},  checkCount},
        {C::Again,     "again",     QT_TRANSLATE_NOOP("Checks", "Again"),     For::Games,    {C::Hints},  checkAgain},
        {C::BadInput,  "bad-input", QT_TRANSLATE_NOOP("Checks", "Bad input"), For::Games,    {C::Starts}, checkBadInput, Kind::Advice},
        {C::GiveUp,    "give-up",   QT_TRANSLATE_NOOP("Checks", "Give up"),   For::Quick,    {C::Hints},  checkGiveUp},
        {C::Summary,   "summary",   QT_TRANSLATE_NOOP("Checks", "Summary"),   For::Quick,    {C::Win},    checkSummary},
        {C::Hidden,    "hidden",    QT_TRANSLATE_NOOP("Checks", "Hidden"),    For::Games,    {C::Hints},  checkHidden, Kind::Advice},
        {C::Class,     "class",     QT_TRANSLATE_NOOP("Checks", "Class"),     For::Classes,  {},          nullptr},
        {C::Bounds,    "bounds",    QT_TRANSLATE_NOOP("Checks", "Bounds"),    For::Classes,  {},          nullptr},
        {C::Games,     "games",     QT_TRANSLATE_NOOP("Checks", "Games"),     For::Classes,  {},          nullptr},
        {C::Style,     "style",     QT_TRANSLATE_NOOP("Checks", "Style"),     For::Classes,  {},          nullptr, Kind::Advice},
        {C::Finds,     "finds",     QT_TRANSLATE_NOOP("Checks", "Finds"),     For::Guessers, {C::Starts}, checkFinds, Kind::Slow},
        {C::Bound,     "bound",     QT_TRANSLATE_NOOP("Checks", "Bound"),     For::Guessers, {C::Starts}, checkBound, Kind::Slow},
        {C::Stops,     "stops",     QT_TRANSLATE_NOOP("Checks", "Stops"),     For::Guessers, {C::Starts}, checkStops},
    };
    // clang-format on
    return rows;
}

Finding findingOf(const CheckInfo &info, Exam &exam, const QMap<Check, Finding> &earlier)
{
    const std::optional<Rules> &rules = exam.settings().rules;
    try {
        Evidence evidence = Evidence::blocked();
        if (info.programs == For::Quick && !(rules && rules->game() == Game::Quick))
            evidence = Evidence::absent(Exam::tr("Only the quick exercise asks for this."));
        else if (info.programs == For::Classes && !exam.program().notes().facts)
            evidence = Evidence::absent(
                Exam::tr("Only the class HiLoGame of the 1–100 exercise has this."));
        else if (std::ranges::all_of(info.needs, [&earlier](Check needed) {
                     return earlier[needed].verdict == Verdict::Pass;
                 }))
            evidence = info.gather ? info.gather(exam) : inspected(exam, info.id);
        if (info.kind != Kind::Advice && info.programs != For::Classes)
            evidence = evidence.unless(exam.doubt());
        return verdictOn(evidence, info.kind == Kind::Advice ? Verdict::Warn : Verdict::Fail);
    } catch (const TimeUp &) {
        return {.message = Exam::tr("The time ran out first."), .advice = Advice::Time};
    }
}

} // namespace

const CheckInfo &infoOf(Check check)
{
    return *std::ranges::find(table(), check, &CheckInfo::check);
}

QString idOf(Check check)
{
    return infoOf(check).id;
}

QString nameOf(Check check)
{
    return QCoreApplication::translate("Checks", infoOf(check).name);
}

QList<Check> checksFor(const Settings &settings)
{
    QList<Check> checks;
    for (const CheckInfo &info : table()) {
        if (info.programs == For::All || (info.programs == For::Guessers) == settings.guesser)
            checks << info.check;
    }
    return checks;
}

bool isForOthers(Check check, const QList<Report> &reports)
{
    const For programs = infoOf(check).programs;
    return (programs == For::Quick || programs == For::Classes)
           && std::ranges::none_of(reports, [check](const Report &report) {
                  return report.wasChecked && report.findings[check].verdict != Verdict::Absent;
              });
}

Report examine(Program &program, const Settings &settings, const std::function<void(Check)> &begins)
{
    QList<Check> order = checksFor(settings);
    std::stable_partition(order.begin(), order.end(),
                          [](Check check) { return infoOf(check).kind != Kind::Slow; });
    Settings own = settings;
    if (const std::optional<Rules> rules = program.notes().ownRules)
        own.rules = rules;
    Exam exam(program, own);
    QMap<Check, Finding> findings;
    for (const Check check : std::as_const(order)) {
        begins(check);
        findings.insert(check, findingOf(infoOf(check), exam, findings));
    }
    Report report = exam.figures();
    report.findings = findings;
    return report;
}

} // namespace hilo::check
