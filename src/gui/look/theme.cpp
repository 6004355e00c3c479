#include "gui/look/theme.h"

#include <cmath>

namespace hilo {

namespace {

constexpr QRgb violet = 0x553bcb;

double luminance(const QColor &colour)
{
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
           + 0.0722 * linear(colour.blueF());
}

} // namespace

Tone toneOf(Hint hint)
{
    if (hint == Hint::Correct)
        return Tone::Correct;
    return hint == Hint::TooLow ? Tone::Low : Tone::High;
}

double contrast(const QColor &one, const QColor &other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor mix(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor withContrast(QColor colour, const QColor &other, const QColor &towards)
{
    // A little over 4.5, which rounding to whole channel values could otherwise miss.
    for (int step = 0; step < 60 && contrast(colour, other) < 4.6; ++step)
        colour = mix(colour, towards, 0.05F);
    return colour;
}

QColor paper(const QColor &card)
{
    return mix(card, violet, 0.04F);
}

// The active colours always: the game stays readable while a dialog is in front of it.
Theme::Theme(const QPalette &palette)
    : m_window(palette.color(QPalette::Active, QPalette::Window)),
      m_card(palette.color(QPalette::Active, QPalette::Base)),
      m_text(palette.color(QPalette::Active, QPalette::WindowText)),
      m_dark(m_window.lightness() < m_text.lightness())
{
    QList<QColor> backgrounds{m_window, m_card, panel()};
    for (const Tone tone : tones)
        backgrounds << tint(tone);
    const auto [darkest, lightest] = std::ranges::minmax(backgrounds, {}, luminance);
    m_hardest = m_dark ? lightest : darkest;
}

QColor Theme::panel() const
{
    return mix(m_window, hue(Tone::Neutral), 0.06F);
}

QColor Theme::text() const
{
    return readable(m_text);
}

QColor Theme::quietText() const
{
    return readable(mix(m_text, m_window, 0.4F));
}

QColor Theme::line() const
{
    return mix(m_window, m_text, 0.2F);
}

QColor Theme::edge() const
{
    return mix(m_card, hue(Tone::Neutral), 0.35F);
}

QColor Theme::ink(Tone tone) const
{
    return readable(hue(tone));
}

QColor Theme::tint(Tone tone) const
{
    return mix(m_card, hue(tone), m_dark ? 0.18F : 0.13F);
}

QColor Theme::hue(Tone tone) const
{
    // Blue against orange, which people with the common kinds of colour blindness tell apart.
    switch (tone) {
    case Tone::Low:
        return QColor::fromRgb(m_dark ? 0x6cc0ff : 0x0a6cc8);
    case Tone::High:
        return QColor::fromRgb(m_dark ? 0xffa552 : 0xd95700);
    case Tone::Correct:
        return QColor::fromRgb(m_dark ? 0x62d68b : 0x12873f);
    case Tone::Error:
        return QColor::fromRgb(m_dark ? 0xff8b94 : 0xc8233c);
    case Tone::Advice:
        return QColor::fromRgb(m_dark ? 0xf5d04f : 0xb88a00);
    case Tone::Neutral:
    case Tone::Info:
        break;
    }
    return QColor::fromRgb(m_dark ? 0xb4a5ff : violet);
}

QColor Theme::readable(QColor colour) const
{
    return withContrast(colour, m_hardest, m_dark ? Qt::white : Qt::black);
}

} // namespace hilo
