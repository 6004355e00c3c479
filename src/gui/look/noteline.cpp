#include "gui/look/noteline.h"

#include "gui/access/announce.h"
#include "gui/look/badge.h"

namespace hilo {

NoteLine::NoteLine(QWidget *parent) : Figure({22, 2.4}, parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void NoteLine::setNote(Tone tone, const QString &text)
{
    m_tone = tone;
    describe(text);
    if (tone != Tone::Neutral)
        announce(*this, text);
}

void NoteLine::clearError()
{
    if (m_tone == Tone::Error)
        clear();
}

void NoteLine::draw(const Canvas &canvas) const
{
    if (words().isEmpty())
        return;
    const qreal em = canvas.em();
    const Lettering lettering{canvas.theme().ink(m_tone), 1, QFont::Bold};
    const qreal wanted = canvas.widthOf(words(), lettering) + 3.3 * em;
    const qreal left = std::max(0.0, (width() - wanted) / 2);
    const QRectF pill(left, 0, width() - 2 * left, height());

    canvas.box(pill, 0.6 * em, canvas.theme().tint(m_tone));
    const QRectF badge(left + 0.5 * em, pill.center().y() - 0.7 * em, 1.4 * em, 1.4 * em);
    drawBadge(canvas, canvas.mirrored(badge), m_tone);
    canvas.text(canvas.mirrored(pill.adjusted(2.4 * em, 0, -0.5 * em, 0)),
                Qt::AlignVCenter | Qt::TextWordWrap, words(), lettering);
}

} // namespace hilo
