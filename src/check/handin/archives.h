#pragma once

#include "check/handin/file.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <map>

namespace hilo::check {

/// What may still be unpacked from a zip and from those inside it.
struct Allowance
{
    qint64 bytes = 0;
    qint64 entries = 0;
};

/// Unpacks the zips of one download, each when it is first needed, into a temporary folder that
/// lasts as long as any of their files is in use.
class Archives
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::Archives)

public:
    /// For the zip that was named itself, which may hold a class.
    static constexpr Allowance forClass{qint64{4} << 30, 200'000};
    /// For each zip in that, or in a folder, with all that it holds.
    static constexpr Allowance forStudent{qint64{512} << 20, 50'000};
    /// Zips within zips, the outermost included.
    static constexpr int maxNesting = 4;

    /// The archives in or below `top`.
    explicit Archives(std::filesystem::path top) : m_top(std::move(top)) {}

    /// `file` as the folder that it holds if it is a zip, or with its problem if it has one.
    [[nodiscard]] File opened(File file);

private:
    [[nodiscard]] File unpacked(File zip);
    [[nodiscard]] QString unpack(const File &zip, const QString &folder);

    std::filesystem::path m_top;
    std::optional<QTemporaryDir> m_folder;
    std::map<std::filesystem::path, std::filesystem::path> m_folders; ///< By the zip's place.
    std::map<std::filesystem::path, QString> m_problems;
};

} // namespace hilo::check
