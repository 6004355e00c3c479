#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace hilo {

/// Asks where to save a CSV file, and whether with commas or with the semicolons that Excel wants
/// where the comma is the decimal sign.
class CsvDialog
{
    Q_DECLARE_TR_FUNCTIONS(hilo::CsvDialog)

public:
    /// Gets a path that ends in .csv and may be overwritten, and the separator.
    using Save = std::function<void(const QString &path, QChar separator)>;

    /// Suggests `name` in the user's documents, and calls `save` unless the player cancels.
    static void ask(QWidget *parent, const QString &name, const Save &save);
    /// The news of how saving to `path` went.
    [[nodiscard]] static QString outcome(const QString &path, bool written);
};

} // namespace hilo
