#pragma once

#include <QString>

#include <functional>

namespace hilo::check {

/// A setting that would let HiLo get further with a program.
enum class Advice { Answers, Range, Replies, TeachersFiles, Command, Time };

/// `fact`, and then a sentence on how to make that setting on the command line.
[[nodiscard]] QString advised(const QString &fact, Advice advice);

/// `message` with any such sentence in other words, for readers who have no command line.
[[nodiscard]] QString reworded(QString message, const std::function<QString(Advice)> &wordsFor);

} // namespace hilo::check
