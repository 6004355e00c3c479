#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace hilo {

/// Up to `limit` + 1 bytes of a file, so that a longer one shows. Nothing if it cannot be read.
[[nodiscard]] std::optional<QByteArray> readFile(const QString &path, qsizetype limit);

/// Replaces a file whole, or returns false and leaves it as it was. A crash does one or the other.
[[nodiscard]] bool writeFile(const QString &path, const QByteArray &bytes);

/// The same, but if only the folder refuses to be written, it overwrites the file where it is.
[[nodiscard]] bool overwriteFile(const QString &path, const QByteArray &bytes);

/// Overwrites `files`, by name, in `folder`, which it makes if need be. False if any of them fails.
[[nodiscard]] bool overwriteFiles(const QString &folder, const QMap<QString, QByteArray> &files);

/// Makes a write past the system's limit on file size fail, as on a full disk, and not kill us.
void surviveFileSizeLimit();

/// Moves a file into `folder`, which it makes if need be. It overwrites nothing there.
[[nodiscard]] bool moveInto(const QString &folder, const QString &path);

} // namespace hilo
