#include "check/formats.h"

#include "check/checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hilo::check {

namespace {

bool isFault(const Finding &finding)
{
    return finding.verdict == Verdict::Fail || finding.verdict == Verdict::Warn;
}

QString lineOf(Check check, const Finding &finding)
{
    const QString verdict = idOf(finding.verdict);
    return "  " + (isFault(finding) ? verdict.toUpper() : verdict).leftJustified(8)
           + idOf(check).leftJustified(11) + printable(finding.message) + '\n';
}

QList<QStringList> rowsOf(const QList<Report> &reports)
{
    QList<QStringList> rows{{"path"}};
    for (const Check check : reports.value(0).findings.keys())
        rows[0] << idOf(check);
    for (const Report &report : reports) {
        rows.append({printable(report.path)});
        for (const Finding &finding : report.findings)
            rows.last() << idOf(finding.verdict);
    }
    return rows;
}

QString csvCell(QString text)
{
    // A spreadsheet would take these for the start of a formula.
    if (QStringView(u"=+-@").contains(text.trimmed().left(1)) && !text.trimmed().isEmpty())
        text.prepend('\'');
    const bool needsQuotes = text.contains('"') || text.contains(',') || text.contains(';');
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QString Formats::plain(const Report &report)
{
    QString text = printable(report.path) + '\n';
    if (report.rangeWasRead)
        text += "  " + rangeRemark(report) + '\n';
    for (auto each = report.findings.cbegin(); each != report.findings.cend(); ++each)
        text += lineOf(each.key(), *each);
    for (auto each = report.findings.cbegin(); each != report.findings.cend(); ++each) {
        if (each->verdict != Verdict::Pass && !each->transcript.isEmpty())
            text += '\n' + idOf(each.key()) + ": " + printable(each->message) + '\n'
                    + transcriptOf(*each);
    }
    return text;
}

QString Formats::faults(const Report &report)
{
    QString text;
    bool explained = report.wasPlayed() || report.has(Verdict::Fail);
    for (auto each = report.findings.cbegin(); each != report.findings.cend(); ++each) {
        if (isFault(*each) || (each->verdict == Verdict::Unsure && !std::exchange(explained, true)))
            text += lineOf(each.key(), *each) + transcriptOf(*each);
    }
    if (report.rangeWasRead)
        text.prepend("  " + rangeRemark(report) + '\n');
    return text.isEmpty() ? text : printable(report.path) + '\n' + text + '\n';
}

QString Formats::table(const QList<Report> &reports)
{
    const QList<QStringList> rows = rowsOf(reports);
    QString text;
    for (const QStringList &row : rows) {
        // The path comes last, so that a long one pushes nothing out of line.
        for (qsizetype column = 1; column < row.size(); ++column) {
            const QString &cell = row[column];
            text += (cell == "fail" || cell == "warn" ? cell.toUpper() : cell)
                        .leftJustified(std::max<qsizetype>(rows[0][column].size(), 6) + 1);
        }
        text += row[0] + '\n';
    }
    return text;
}

QByteArray Formats::csv(const QList<Report> &reports, QChar separator)
{
    QString text;
    for (QStringList row : rowsOf(reports)) {
        row[0] = csvCell(row[0]);
        text += row.join(separator) + "\r\n";
    }
    // Without the mark, Excel garbles the accents in a name.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xEF\xBB\xBF" + bytes;
}

QByteArray Formats::json(const QList<Report> &reports)
{
    QJsonArray programs;
    for (const Report &report : reports) {
        QJsonObject checks;
        for (auto each = report.findings.cbegin(); each != report.findings.cend(); ++each) {
            checks[idOf(each.key())] = QJsonObject{{"verdict", idOf(each->verdict)},
                                                   {"message", each->message},
                                                   {"transcript", textOf(each->transcript)}};
        }
        QJsonObject program{{"path", report.path}, {"checks", checks}, {"rounds", report.rounds}};
        if (report.range) {
            program["low"] = report.range->low();
            program["high"] = report.range->high();
            program["range_was_read"] = report.rangeWasRead;
        }
        programs.append(program);
    }
    return QJsonDocument(QJsonObject{{"version", 1}, {"programs", programs}}).toJson();
}

QString Formats::rangeRemark(const Report &report)
{
    if (!report.rangeWasRead)
        return {};
    return tr("The range, %1 to %2, was read from the program’s opening words.")
        .arg(report.range->low())
        .arg(report.range->high());
}

QString Formats::transcriptOf(const Finding &finding)
{
    QString text;
    const bool typed =
        std::ranges::count(finding.transcript, Passage::By::Keyboard, &Passage::by) > 0;
    for (const QString &line : textOf(finding.transcript, "[", "]").trimmed().split('\n'))
        text += "    | " + printable(line) + '\n';
    if (typed)
        text += "    " + tr("HiLo typed what is in [brackets].") + '\n';
    return finding.transcript.isEmpty() ? QString() : text;
}

} // namespace hilo::check
