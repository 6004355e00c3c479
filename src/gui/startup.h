#pragma once

#include <QApplication>

#include <memory>

namespace hilo {

/// Creates the application object. With no display it prints `complaint` and exits with status 1,
/// where Qt would print a page of text and abort.
[[nodiscard]] std::unique_ptr<QApplication> connectToDisplay(int &argc, char **argv,
                                                             const QString &complaint);

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the program stops in good order.
void quitOnSignals(QApplication &application);

} // namespace hilo
