#pragma once

#include "check/handin/file.h"
#include "check/report.h"

#include <QStringList>

namespace hilo::check {

struct Language;

/// A source file, and the little that HiLo needs to know of what is in it.
struct Source
{
    File file;
    const Language *language = nullptr;
    QString text = {};
    bool isUnicode = true;  ///< False if some of its bytes only stand in for letters.
    QStringList words = {}; ///< Its names, signs and strings with their quotes, without comments.
    QList<int> lines = {};  ///< The line on which each of those starts.
    QString code = {};      ///< Those words, each followed by one space.
    QList<qsizetype> starts = {}; ///< Where each of them starts in that.
    bool hasMain = false;         ///< A program can start in it.
    bool hasOwnDriver = false;    ///< HiLo has a driver for it, so that it needs no main().
    QString properName = {};      ///< What its language wants it to be called.

    /// Where a pattern was found.
    struct Match
    {
        qsizetype at = 0; ///< The word that it starts at.
        QString capture;  ///< Its first group.
        Place place;
    };

    /// Reads a file. Nothing if it is no source, is too large or cannot be read.
    [[nodiscard]] static std::optional<Source> read(const File &file);

    /// Whether it refers to `other`, and does not define that itself.
    [[nodiscard]] bool uses(const Source &other) const;

    /// Whether `phrase`, which has spaces between its words, stands in it.
    [[nodiscard]] bool has(const QString &phrase) const;
    /// The matches in `code` of a regular expression. Each is of whole words.
    [[nodiscard]] QList<Match> find(const QString &pattern) const;
    /// What is between the quotes of each of its strings.
    [[nodiscard]] QStringList strings() const;
    /// The strings in it that could be the path of `other`.
    [[nodiscard]] QStringList pathsTo(const File &other) const;
    /// The words of one line.
    [[nodiscard]] QStringList wordsOn(int line) const;
    /// One line, to show to the student.
    [[nodiscard]] Place placeOf(int line) const;
};

/// Several source files.
using Sources = QList<Source>;

} // namespace hilo::check
