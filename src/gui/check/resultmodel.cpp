#include "gui/check/resultmodel.h"

#include "check/checks.h"
#include "gui/look/theme.h"

#include <QDir>
#include <QGuiApplication>

namespace hilo {

using check::Check;
using check::Report;

void ResultModel::start(const QString &root, const QStringList &paths, const QList<Check> &checks)
{
    beginResetModel();
    m_root = root;
    m_checks = checks;
    m_reports.clear();
    for (const QString &path : paths)
        m_reports.append({path});
    endResetModel();
}

void ResultModel::setReport(int row, const Report &report)
{
    m_reports[row] = report;
    emit dataChanged(index(row, 0), index(row, columnCount() - 1));
}

QList<Report> ResultModel::finished() const
{
    QList<Report> reports = m_reports;
    reports.removeIf([](const Report &each) { return each.findings.isEmpty(); });
    return reports;
}

Check ResultModel::checkAt(const QModelIndex &index) const
{
    if (index.column() > 0)
        return m_checks[index.column() - 1];
    const Report &row = report(index.row());
    for (const auto verdict :
         {check::Verdict::Fail, check::Verdict::Warn, check::Verdict::Unsure}) {
        for (const Check each : m_checks) {
            if (row.findings.value(each).verdict == verdict)
                return each;
        }
    }
    return m_checks.first();
}

QString ResultModel::nameOf(check::Verdict verdict)
{
    const QMap<check::Verdict, QString> names{{check::Verdict::Pass, tr("pass")},
                                              {check::Verdict::Fail, tr("fail")},
                                              {check::Verdict::Warn, tr("warn")},
                                              {check::Verdict::Unsure, tr("unsure")},
                                              {check::Verdict::Absent, tr("absent")}};
    return names[verdict];
}

int ResultModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_reports.size());
}

int ResultModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_checks.size()) + 1;
}

QVariant ResultModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Report &row = report(index.row());
    if (index.column() == 0) {
        const QString name = row.path == m_root ? QFileInfo(row.path).fileName()
                                                : QDir(m_root).relativeFilePath(row.path);
        return role == Qt::DisplayRole ? check::printable(name) : QVariant();
    }
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (row.findings.isEmpty())
        return role == Qt::DisplayRole ? "…" : QVariant();

    const check::Verdict verdict = row.findings[checkAt(index)].verdict;
    const QMap<check::Verdict, Tone> tonesOf{{check::Verdict::Pass, Tone::Correct},
                                             {check::Verdict::Fail, Tone::Error},
                                             {check::Verdict::Warn, Tone::Advice}};
    const bool toned = tonesOf.contains(verdict);
    const bool fault = toned && verdict != check::Verdict::Pass;
    switch (role) {
    case Qt::DisplayRole:
        return nameOf(verdict);
    case Qt::AccessibleTextRole:
        return check::nameOf(checkAt(index)) + ": " + nameOf(verdict);
    case Qt::ForegroundRole: {
        const Theme theme(QGuiApplication::palette());
        return fault ? theme.card() : toned ? theme.ink(tonesOf[verdict]) : theme.quietText();
    }
    case Qt::BackgroundRole:
        return fault ? Theme(QGuiApplication::palette()).ink(tonesOf[verdict]) : QVariant();
    default:
        return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0
        || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    return section == 0 ? tr("Program") : check::nameOf(m_checks[section - 1]);
}

} // namespace hilo
