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
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void HintBanner::setMessage(Tone tone, const QString &headline, const QString &detail)
{
    m_tone = tone;
    m_headline = headline;
    m_detail = detail;
    clearNote();
}

void HintBanner::setNote(Tone tone, const QString &text)
{
    m_noteTone = tone;
    m_note = text;
    const bool isSentence = !m_headline.isEmpty() && m_headline.back().isPunct();
    describe(m_headline + (isSentence ? " " : ". ") + (text.isEmpty() ? m_detail : text));
}

void HintBanner::clearError()
{
    if (m_noteTone == Tone::Error)
        clearNote();
}

void HintBanner::draw(const Canvas &canvas) const
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    canvas.box(rect(), 0.8 * em, theme.tint(m_tone));

    const qreal side = std::min({0.62 * height(), 4 * em, width() / 6.0});
    const qreal middle = height() / 2.0;
    const QRectF badge(0.3 * side, middle - side / 2, side, side);
    drawBadge(canvas, canvas.mirrored(badge), m_tone);
    if (m_tone == Tone::Correct)
        drawRays(canvas, canvas.mirrored(badge));

    const qreal left = badge.right() + 0.3 * side;
    const qreal room = width() - left - 0.6 * em;
    const qreal split = middle + (m_note.isEmpty() ? 0.45 : 0.05) * em;
    canvas.text(canvas.mirrored({left, 0, room, split}), Qt::AlignBottom, m_headline,
                {theme.ink(m_tone), 2.5, QFont::Bold});
    QRectF below(left, split, room, std::min(height() - split - 0.35 * em, 2.5 * em));
    if (m_note.isEmpty()) {
        canvas.text(canvas.mirrored(below), Qt::AlignTop | Qt::TextWordWrap, m_detail,
                    {theme.text(), 1.1});
        return;
    }
    const Lettering lettering{theme.ink(m_noteTone), 1, QFont::Bold};
    below.setWidth(std::min(room, canvas.widthOf(m_note, lettering) + 3 * em));
    canvas.box(canvas.mirrored(below), 0.5 * em, theme.card());
    drawBadge(canvas,
              canvas.mirrored({left + 0.4 * em, below.center().y() - 0.7 * em, 1.4 * em, 1.4 * em}),
              m_noteTone);
    canvas.text(canvas.mirrored(below.adjusted(2.2 * em, 0, -0.3 * em, 0)),
                Qt::AlignVCenter | Qt::TextWordWrap, m_note, lettering);
}

} // namespace hilo
