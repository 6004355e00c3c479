// The ways in which a program that works for its author can fail to start here.

#include "check/handin/builder.h"

namespace hilo::check {

namespace {

bool mentions(const QString &text, const QStringList &phrases)
{
    return std::ranges::any_of(phrases,
                               [&](const QString &phrase) { return text.contains(phrase); });
}

/// Whether javac misses a class that is not one of Java's usual ones, nor a slip for one.
bool lacksJavaClass(const QString &complaint)
{
    static const QStringList usual{"scanner",
                                   "random",
                                   "string",
                                   "system",
                                   "math",
                                   "integer",
                                   "arraylist",
                                   "bufferedreader",
                                   "inputstreamreader",
                                   "ioexception",
                                   "inputmismatchexception"};
    for (const QString &line : complaint.split('\n')) {
        const QStringList words = line.simplified().split(' ');
        if (words.value(0) == "symbol:" && words.size() == 3 && words[2][0].isUpper()
            && words[1] != "method" && words[2] != words[2].toUpper()
            && std::ranges::none_of(usual, [&](const QString &name) {
                   return words[2].startsWith(name.left(4), Qt::CaseInsensitive)
                          && qAbs(words[2].size() - name.size()) <= 1;
               }))
            return true;
    }
    return false;
}

} // namespace

QString excuseFor(const QString &complaint, const QList<Source> &sources)
{
    QStringList words;
    QString text;
    for (const Source &source : sources) {
        words += source.words;
        text += source.text;
    }
    const auto uses = [&words](const QStringList &names) {
        return std::ranges::any_of(names,
                                   [&](const QString &name) { return words.contains(name); });
    };
    const bool syntax = mentions(complaint, {"SyntaxError", "IndentationError", "error:"});

    if (mentions(complaint, {"HeadlessException", "no display", "$DISPLAY", "cannot open display"})
        || (!syntax && !mentions(complaint, {"Exception in thread"})
            && uses({"tkinter", "Tkinter", "turtle", "pygame", "PyQt5", "PyQt6", "PySide6",
                     "easygui", "swing", "javafx"})))
        return Builder::tr("It opens a window, and HiLo can only play programs in a console.");
    if (mentions(complaint,
                 {"ModuleNotFoundError", "ImportError", "No such file or directory",
                  "file not found", "FileNotFound", "Cannot find module",
                  "error while loading shared", "command not found", "Exec format error"})
        || (complaint.contains("does not exist") && !complaint.contains("package system ")))
        return Builder::tr("It needs a header, a module or a file that this machine lacks.");
    if (lacksJavaClass(complaint))
        return Builder::tr("It needs a class that was not handed in. If the teacher supplies one, "
                           "add it with --with.");
    if (text.contains(QChar::ReplacementCharacter) && syntax)
        return Builder::tr("The file is not in UTF-8, probably in Windows-1252, and that may be "
                           "why it does not compile. Save it as UTF-8.");
    if (mentions(complaint, {"Missing parentheses in call to 'print'", "'raw_input'", "'xrange'"}))
        return Builder::tr("It seems to be written for Python 2, and HiLo runs Python 3.");
    if (mentions(complaint,
                 {"scanf_s", "printf_s", "getch", "Sleep", "clrscr", "randomize", "stricmp",
                  "strcmpi", "strlwr", "strupr", "arc4random", "itoa", "must return", "f-string",
                  "preview feature", "not supported in -source", "is ambiguous"})
        || (text.contains("void main(") && !text.contains("static")
            && sources.first().language == Language::Java))
        return Builder::tr(
            "It seems to be written for another compiler, or another version of the language.");
    return {};
}

} // namespace hilo::check
