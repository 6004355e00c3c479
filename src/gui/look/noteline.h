#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// Room for an error or a piece of advice. It keeps its size when empty, so nothing jumps.
class NoteLine : public Figure
{
    Q_OBJECT

public:
    /// An empty line.
    explicit NoteLine(QWidget *parent = nullptr);

    /// Shows `text` with the badge of `tone`. Unless that is neutral, a screen reader says it.
    void setNote(Tone tone, const QString &text);
    /// Shows nothing.
    void clear() { setNote(Tone::Neutral, {}); }

    /// Shows nothing, if it shows an error.
    void clearError();

    QAccessible::Role role() const override { return QAccessible::StaticText; }

private:
    void draw(const Canvas &canvas) const override;

    Tone m_tone = Tone::Neutral;
};

} // namespace hilo
