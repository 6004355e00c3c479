#include "app/language.h"
#include "app/store/files.h"
#include "check/checker.h"
#include "check/formats.h"
#include "console/checkoptions.h"
#include "console/rawstreams.h"

#include <atomic>
#include <csignal>
#include <iostream>

using namespace hilo;
using namespace hilo::check;

namespace {

std::atomic_int interruption = 0;

/// Makes Ctrl+C and its kin cancel the check, which then ends its processes and removes its files.
void cancelOnSignals()
{
#ifdef Q_OS_UNIX
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
#else
    for (const int number : {SIGINT, SIGTERM, SIGBREAK}) {
#endif
        if (std::signal(number, SIG_IGN) != SIG_IGN)
            std::signal(number, [](int caught) { interruption = caught; });
    }
}

QString textOf(const QList<Report> &reports)
{
    if (reports.size() == 1)
        return Formats::plain(reports.first());
    QString text;
    for (const Report &report : reports)
        text += Formats::faults(report);
    return text + Formats::table(reports);
}

int run(const CheckOptions &options)
{
    const QList<Submission> submissions = options.submissions();
    QList<Report> reports(submissions.size());
    int done = 0;
    cancelOnSignals();
    checkAll(
        submissions, options.settings,
        [&](qsizetype index, const Report &report) {
            reports[index] = report;
            if (submissions.size() > 1 && !options.json)
                std::cerr << '[' << ++done << '/' << submissions.size() << "] "
                          << printable(report.path).toStdString() << '\n';
        },
        [] { return interruption != 0; });
    if (interruption != 0)
        return 128 + interruption;

    std::cout << (options.json ? Formats::json(reports) : textOf(reports).toUtf8()).toStdString();
    if (!options.csv.isEmpty() && !overwriteFile(options.csv, Formats::csv(reports)))
        return EarlyExit{
            2, "hilo-check: "
                   + CheckOptions::tr("--csv cannot write to %1.").arg(printable(options.csv))}
            .print();
    if (!std::cout.flush())
        return EarlyExit{2, "hilo-check: " + CheckOptions::tr("Cannot write the output.")}.print();
    return exitStatusOf(reports, options.strict);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const RawStreams streams;
    surviveFileSizeLimit();
    installLanguage(languageIn(QCoreApplication::arguments()).value_or(QLocale::English));

    const auto parsed = CheckOptions::parse(QCoreApplication::arguments());
    if (const auto *exit = std::get_if<EarlyExit>(&parsed))
        return EarlyExit{exit->status, exit->status == 0 ? exit->text : printable(exit->text)}
            .print();
    return run(*std::get_if<CheckOptions>(&parsed));
}
