#pragma once

#include "check/report.h"

#include <QAbstractTableModel>

namespace hilo {

/// A row for each program and, after its name, a column for each check.
class ResultModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Starts afresh with programs that have no findings yet. Their names are relative to `root`.
    void start(const QString &root, const QStringList &paths, const QList<check::Check> &checks);
    /// Fills a row in.
    void setReport(int row, const check::Report &report);
    /// The report in a row. It has no findings until it has arrived.
    [[nodiscard]] const check::Report &report(int row) const { return m_reports.at(row); }
    /// Those that have arrived.
    [[nodiscard]] QList<check::Report> finished() const;
    /// The check in a column. For the name, the one that most needs looking at.
    [[nodiscard]] check::Check checkAt(const QModelIndex &index) const;
    /// The column of a check.
    [[nodiscard]] int columnOf(check::Check check) const
    {
        return static_cast<int>(m_checks.indexOf(check)) + 1;
    }

    /// A verdict's name in the window.
    [[nodiscard]] static QString nameOf(check::Verdict verdict);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString m_root;
    QList<check::Check> m_checks;
    QList<check::Report> m_reports;
};

} // namespace hilo
