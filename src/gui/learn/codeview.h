#pragma once

#include "app/listing.h"
#include "gui/look/figure.h"

namespace hilo {

/// A few lines of code, as large as the room allows, with the current one marked.
class CodeView : public Figure
{
    Q_OBJECT

public:
    /// A view with no code.
    explicit CodeView(QWidget *parent = nullptr);

    /// Shows `lines`, and marks the one that has just run.
    void setCode(const QList<CodeLine> &lines, Search::Line current);

    QAccessible::Role role() const override { return QAccessible::StaticText; }

private:
    void draw(const Canvas &canvas) const override;

    QList<CodeLine> m_lines;
    Search::Line m_current = Search::Line::Start;
};

} // namespace hilo
