#include "gui/look/card.h"

#include "gui/look/figure.h"

namespace hilo {

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Canvas canvas(painter, *this);
    canvas.box(rect(), 0.8 * canvas.em(), canvas.theme().card());
    canvas.outline(rect(), 0.8 * canvas.em(), canvas.theme().line());
}

} // namespace hilo
