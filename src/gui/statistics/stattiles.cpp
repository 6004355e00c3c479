#include "gui/statistics/stattiles.h"

namespace hilo {

StatTiles::StatTiles(QWidget *parent) : Figure({24, 4.2}, parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void StatTiles::setTiles(const QList<Tile> &tiles)
{
    m_tiles = tiles;
    QStringList words;
    for (const Tile &tile : tiles)
        words << tile.name + ": " + (tile.value.isEmpty() ? tr("none yet") : tile.value);
    describe(words.join(". "));
}

void StatTiles::draw(const Canvas &canvas) const
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    const qreal gap = 0.4 * em;
    // A long name gets a wider tile, and not smaller letters.
    const auto needOf = [&](const Tile &tile) {
        return std::max(canvas.widthOf(tile.name) + em, 3.8 * em);
    };
    qreal total = 0;
    for (const Tile &tile : m_tiles)
        total += needOf(tile);
    qreal left = 0;
    for (const Tile &tile : m_tiles) {
        const qreal step = (width() + gap) * needOf(tile) / total;
        const QRectF box = canvas.mirrored({left, 0, step - gap, qreal(height())});
        const QRectF inside = box.adjusted(0.2 * em, 0, -0.2 * em, 0);
        canvas.box(box, 0.5 * em, theme.tint(Tone::Neutral));
        canvas.text(inside.adjusted(0, 0, 0, -1.7 * em), Qt::AlignHCenter | Qt::AlignBottom,
                    tile.value.isEmpty() ? "–" : tile.value,
                    {theme.ink(Tone::Neutral), 1.6, QFont::Bold});
        canvas.text(inside.adjusted(0, height() - 1.7 * em, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                    tile.name, {theme.text()});
        left += step;
    }
}

} // namespace hilo
