#pragma once

#include "game/gamecode.h"

#include <QDialog>

namespace hilo {

/// Shows a game code large enough for a projector. Accepting it means "play this round here too".
class ShareDialog : public QDialog
{
    Q_OBJECT

public:
    /// A dialog that shows `code`.
    ShareDialog(const GameCode &code, QWidget *parent);
};

} // namespace hilo
