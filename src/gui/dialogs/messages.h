#pragma once

#include <QCoreApplication>

#include <functional>

class QDialog;
class QWidget;

namespace hilo {

/// Deletes a dialog made with `new` once it has finished, and keeps it from finishing twice.
void disposeWhenFinished(QDialog *dialog);

/// Opens a dialog made with `new`, with text as large as its window's, and deletes it afterwards.
/// Returns at once: nested event loops would get in the way of quitting.
void openDialog(QDialog *dialog);

/// The window's message boxes.
class Messages
{
    Q_DECLARE_TR_FUNCTIONS(hilo::Messages)

public:
    /// The words of a question that guards something which cannot be undone.
    struct Warning
    {
        QString question;
        QString consequence;
        QString proceed; ///< The button that goes ahead.
        QString keep;    ///< The default button, which changes nothing.
    };

    /// Asks, and calls `action` only if the player goes ahead.
    static void confirm(QWidget *parent, const Warning &warning, std::function<void()> action);
    /// The same in the shape of `place`, so that it takes that place and leaves the rest in sight.
    static void confirmOver(QWidget *place, const Warning &warning, std::function<void()> action);
    /// Shows the rules.
    static void howToPlay(QWidget *parent);
    /// Shows the version and the licences.
    static void about(QWidget *parent);
};

} // namespace hilo
