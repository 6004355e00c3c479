#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// A row of large figures, each above its name.
class StatTiles : public Figure
{
    Q_OBJECT

public:
    /// One figure. An empty value is drawn as a dash.
    struct Tile
    {
        QString name;
        QString value;
    };

    /// An empty row.
    explicit StatTiles(QWidget *parent = nullptr);

    /// Shows `tiles`.
    void setTiles(const QList<Tile> &tiles);

    QAccessible::Role role() const override { return QAccessible::StaticText; }

private:
    void draw(const Canvas &canvas) const override;

    QList<Tile> m_tiles;
};

} // namespace hilo
