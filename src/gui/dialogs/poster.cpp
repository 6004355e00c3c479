#include "gui/dialogs/poster.h"

namespace hilo {

Poster::Poster(QWidget *parent) : Figure({40, 12}, parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setLayoutDirection(Qt::LeftToRight);
}

void Poster::draw(const Canvas &canvas) const
{
    const qreal em = canvas.em();
    canvas.box(rect(), 0.8 * em, canvas.theme().tint(Tone::Neutral));
    const int wrap = words().count('-') > 2 ? Qt::TextWordWrap : Qt::TextSingleLine;
    canvas.text(QRectF(rect()).adjusted(em, 0, -em, 0), Qt::AlignCenter | wrap, words(),
                {canvas.theme().ink(Tone::Neutral), 9, QFont::Bold});
}

} // namespace hilo
