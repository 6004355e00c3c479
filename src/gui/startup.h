#pragma once

#include "app/options.h"

#include <QApplication>

#include <memory>

namespace hilo {

/// Prints what ends the program early, or shows it in a box where Windows has given it no console.
/// Returns the exit status.
[[nodiscard]] int deliver(const EarlyExit &exit);

/// Creates the application object. With no display it prints `complaint` and exits with status 1,
/// where Qt would print a page of text and abort.
[[nodiscard]] std::unique_ptr<QApplication> connectToDisplay(int &argc, char **argv,
                                                             const QString &complaint);

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the program stops in good order.
void quitOnSignals(QApplication &application);

} // namespace hilo
