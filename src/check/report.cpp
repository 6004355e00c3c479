#include "check/report.h"

namespace hilo::check {

Standing Report::standing() const
{
    if (!wasChecked)
        return Standing::NotChecked;
    if (has(Verdict::Fail))
        return Standing::Faulty;
    return has(Verdict::Unsure) ? Standing::NeedsLook : Standing::Correct;
}

bool Report::has(Verdict verdict) const
{
    return std::ranges::count(findings, verdict, &Finding::verdict) > 0;
}

bool Report::wasPlayed() const
{
    const auto isUnsure = [this](Check check) {
        return findings.contains(check) && findings[check].verdict == Verdict::Unsure;
    };
    return !isUnsure(Check::Starts) && !isUnsure(Check::Hints);
}

QString idOf(Verdict verdict)
{
    static const QMap<Verdict, QString> ids{{Verdict::Pass, "pass"},
                                            {Verdict::Fail, "fail"},
                                            {Verdict::Warn, "warn"},
                                            {Verdict::Unsure, "unsure"},
                                            {Verdict::Absent, "absent"}};
    return ids[verdict];
}

bool anyHas(const QList<Report> &reports, Check check)
{
    return std::ranges::any_of(reports, [check](const Report &report) {
        return report.wasChecked && report.findings[check].verdict != Verdict::Absent;
    });
}

int exitStatusOf(const QList<Report> &reports, bool strict)
{
    if (std::ranges::any_of(reports, [strict](const Report &report) {
            return report.has(Verdict::Fail) || (strict && report.has(Verdict::Warn));
        }))
        return 1;
    return std::ranges::all_of(reports, &Report::wasPlayed) ? 0 : 3;
}

QString textOf(const Transcript &transcript, const QString &open, const QString &close)
{
    QString text;
    for (const Passage &passage : transcript) {
        if (passage.by == Passage::By::Program) {
            text += passage.text;
        } else if (passage.by == Passage::By::Keyboard) {
            text += open + passage.text + close + '\n';
        } else {
            if (!text.isEmpty() && !text.endsWith('\n'))
                text += '\n';
            text += "--- " + passage.text + " ---\n";
        }
    }
    return text;
}

QString printable(const QString &text)
{
    QString safe = text;
    for (QChar &character : safe) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format
            || category == QChar::Separator_Line || category == QChar::Separator_Paragraph)
            character = '?';
    }
    return safe;
}

} // namespace hilo::check
