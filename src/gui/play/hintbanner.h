#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// The large hint: a badge, a headline, and a line that says what to do next.
class HintBanner : public Figure
{
    Q_OBJECT

public:
    /// An empty banner.
    explicit HintBanner(QWidget *parent = nullptr);

    /// Shows a message in the colour and with the sign of `tone`.
    void setMessage(Tone tone, const QString &headline, const QString &detail);

    /// Shows an error or a piece of advice in place of the detail, until the next message.
    void setNote(Tone tone, const QString &text);
    /// Shows the detail again.
    void clearNote() { setNote(Tone::Neutral, {}); }
    /// The same, but only in place of an error.
    void clearError();

    QAccessible::Role role() const override { return QAccessible::StaticText; }

private:
    void draw(const Canvas &canvas) const override;

    Tone m_tone = Tone::Neutral;
    QString m_headline;
    QString m_detail;
    Tone m_noteTone = Tone::Neutral;
    QString m_note;
};

} // namespace hilo
