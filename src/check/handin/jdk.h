#pragma once

#include "check/handin/workshop.h"

namespace hilo::check {

/// Compiles files in the workshop, whose tool is javac, into its folder. May throw TimeUp.
[[nodiscard]] Output compileJava(const Workshop &workshop, const QStringList &names);

/// How to run a class there. The program is empty if the machine has no java.
[[nodiscard]] Command javaCommand(const Workshop &workshop, const QStringList &classAndArguments);

/// Whether the program names more of Swing than boxes, with a label in them and a frame as parent.
[[nodiscard]] bool hasWidgets(const Workshop &workshop);

/// Puts HiLo's own classes beside those that have been compiled, and sends their random draws,
/// sleeps, reads and JOptionPane boxes there. False if that cannot be done, which leaves a program
/// that runs as it is. May throw TimeUp.
[[nodiscard]] bool addJavaCompanion(const Workshop &workshop);

/// What a file's classes have before their names: its package and a dot, or nothing.
[[nodiscard]] QString packageOf(const Source &source);

} // namespace hilo::check
