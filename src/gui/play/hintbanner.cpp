#include "gui/play/hintbanner.h"

#include "gui/look/badge.h"

#include <cmath>
#include <numbers>

namespace hilo {

namespace {

void drawRays(const Canvas &canvas, const QRectF &badge)
{
    constexpr int rayCount = 12;
    const QList<Tone> rayTones{Tone::Low, Tone::High, Tone::Neutral};
    for (int ray = 0; ray < rayCount; ++ray) {
        const qreal angle = 2 * std::numbers::pi * ray / rayCount;
        const QPointF reach = badge.width() * QPointF(std::cos(angle), std::sin(angle));
        canvas.painter().setPen(QPen(canvas.theme().ink(rayTones[ray % rayTones.size()]),
                                     badge.width() / 20, Qt::SolidLine, Qt::RoundCap));
        canvas.painter().drawLine(badge.center() + 0.6 * reach, badge.center() + 0.68 * reach);
    }
}

} // namespace

HintBanner::HintBanner(QWidget *parent) : Figure({24, 6.2}, parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void HintBanner::setMessage(Tone tone, const QString &headline, const QString &detail)
{
    m_tone = tone;
    m_headline = headline;
    m_detail = detail;
    const bool isSentence = !headline.isEmpty() && headline.back().isPunct();
    describe(headline + (isSentence ? " " : ". ") + detail);
}

void HintBanner::draw(const Canvas &canvas) const
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    canvas.box(rect(), 0.8 * em, theme.tint(m_tone));

    const qreal side = std::min(0.62 * height(), 4 * em);
    const qreal middle = height() / 2.0;
    const QRectF badge(1.2 * em, middle - side / 2, side, side);
    drawBadge(canvas, canvas.mirrored(badge), m_tone);
    if (m_tone == Tone::Correct)
        drawRays(canvas, canvas.mirrored(badge));

    const qreal left = badge.right() + 1.2 * em;
    const qreal room = width() - left - 0.8 * em;
    const qreal split = middle + 0.45 * em;
    canvas.text(canvas.mirrored({left, 0, room, split}), Qt::AlignBottom, m_headline,
                {theme.ink(m_tone), 2.5, QFont::Bold});
    canvas.text(canvas.mirrored({left, split, room, height() - split - 0.2 * em}),
                Qt::AlignTop | Qt::TextWordWrap, m_detail, {theme.text(), 1.1});
}

} // namespace hilo
