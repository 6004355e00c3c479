#pragma once

#include "check/handin/buildfolder.h"

namespace hilo::check {

/// Compiles files in the build folder, whose tool is javac, into its folder. May throw TimeUp.
[[nodiscard]] Output compileJava(const BuildFolder &build, const QStringList &names);

/// How to run a class there.
[[nodiscard]] Command javaCommand(const BuildFolder &build, const QStringList &classAndArguments);

/// Whether the program names more of Swing than boxes, with a label in them and a frame as parent.
[[nodiscard]] bool hasWidgets(const BuildFolder &build);

/// Puts HiLo's own classes beside those that have been compiled, and sends their random draws,
/// sleeps, reads and JOptionPane boxes there. False if that cannot be done, which leaves a program
/// that runs as it is.
bool addJavaCompanion(const BuildFolder &build);

/// What a file's classes have before their names: its package and a dot, or nothing.
[[nodiscard]] QString packageOf(const Source &source);

} // namespace hilo::check
