#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// A short text in letters as large as the room allows.
class Poster : public Figure
{
    Q_OBJECT

public:
    /// An empty poster.
    explicit Poster(QWidget *parent = nullptr);

    /// Shows `text`. A long one breaks at its hyphens.
    void setText(const QString &text) { describe(text); }

    QAccessible::Role role() const override { return QAccessible::StaticText; }

private:
    void draw(const Canvas &canvas) const override;
};

} // namespace hilo
