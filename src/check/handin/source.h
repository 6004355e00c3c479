#pragma once

#include <QSet>
#include <QStringList>

#include <optional>

namespace hilo::check {

/// The languages that HiLo builds.
enum class Language { Java, Python, C, Cpp, Header };

/// A source file, and the little that HiLo needs to know of what is in it.
struct Source
{
    /// The most bytes that one may have.
    static constexpr qint64 maxSize = qint64{1} << 20;

    QString path;
    Language language = Language::Python;
    QString text = {};
    QStringList words = {}; ///< Its names and signs, without comments and strings.

    /// The language that a file's name says, if HiLo builds it.
    [[nodiscard]] static std::optional<Language> languageOf(const QString &path);
    /// Reads a file. Nothing if it is no source, is too large or cannot be read.
    [[nodiscard]] static std::optional<Source> read(const QString &path);

    /// Whether it has a main(). Any Python file can be run.
    [[nodiscard]] bool hasMain() const;
    /// The names by which other files can refer to it: its classes, or its own name.
    [[nodiscard]] QStringList names() const;
    /// Whether it refers to `other`, and does not define that itself.
    [[nodiscard]] bool uses(const Source &other) const;
    /// What it must be called: a Java file after its public class.
    [[nodiscard]] QString properName() const;
    /// The full name of the Java class that has the main().
    [[nodiscard]] QString mainClass() const;
};

} // namespace hilo::check
