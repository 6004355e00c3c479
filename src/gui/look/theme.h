#pragma once

#include "game/round.h"

#include <QColor>
#include <QPalette>

#include <array>

namespace hilo {

/// What a colour means. Each tone has a sign too (see drawBadge()), so colour is never alone.
enum class Tone { Neutral, Low, High, Correct, Error, Advice, Info };

/// All the tones.
inline constexpr std::array tones{Tone::Neutral, Tone::Low,    Tone::High, Tone::Correct,
                                  Tone::Error,   Tone::Advice, Tone::Info};

/// The tone in which a hint is shown.
[[nodiscard]] Tone toneOf(Hint hint);

/// The contrast between two colours as WCAG 2 defines it, from 1 to 21.
[[nodiscard]] double contrast(const QColor &one, const QColor &other);

/// The colour that lies `share` of the way from `from` to `to`.
[[nodiscard]] QColor mix(const QColor &from, const QColor &to, float share);

/// `colour`, moved `towards` another just far enough to have a contrast of 4.5 with `other`.
[[nodiscard]] QColor withContrast(QColor colour, const QColor &other, const QColor &towards);

/// A light palette's window colour as HiLo paints it: its fields' colour, with a breath of violet.
[[nodiscard]] QColor paper(const QColor &card);

/// HiLo's colours, worked out from the system's palette so that they suit a light or a dark one.
///
/// Every text colour has a contrast of at least 4.5 with the window, a card, the panel and the
/// tints.
class Theme
{
public:
    /// The colours that go with `palette`.
    explicit Theme(const QPalette &palette);

    /// The window's background.
    [[nodiscard]] QColor window() const { return m_window; }
    /// The background of a card or a field.
    [[nodiscard]] QColor card() const { return m_card; }
    /// The background of the sidebar.
    [[nodiscard]] QColor panel() const;
    /// Ordinary text.
    [[nodiscard]] QColor text() const;
    /// Text that matters less.
    [[nodiscard]] QColor quietText() const;
    /// Outlines, and whatever is ruled out.
    [[nodiscard]] QColor line() const;
    /// The outline of something that can be tapped.
    [[nodiscard]] QColor edge() const;
    /// The strong colour of a tone, for text and shapes. Text on it has the colour card().
    [[nodiscard]] QColor ink(Tone tone) const;
    /// The pale colour of a tone, for backgrounds.
    [[nodiscard]] QColor tint(Tone tone) const;

private:
    [[nodiscard]] QColor hue(Tone tone) const;
    [[nodiscard]] QColor readable(QColor colour) const;

    QColor m_window;
    QColor m_card;
    QColor m_text;
    bool m_dark;
    QColor m_hardest; ///< The background on which text is hardest to read.
};

} // namespace hilo
