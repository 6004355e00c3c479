#pragma once

class QWidget;

namespace hilo {

/// Makes Tab go through the controls in `root` in the order of its layouts, as the eye does.
///
/// By itself Qt goes by the order of creation, which is wrong once pages are built on demand.
void orderTabsByLayout(QWidget &root);

} // namespace hilo
