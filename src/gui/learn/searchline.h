#pragma once

#include "game/search.h"
#include "gui/look/axis.h"
#include "gui/look/figure.h"

namespace hilo {

/// A number line with a search's `low`, `mid` and `high` on it, and the secrets that it fails for.
class SearchLine : public Figure
{
    Q_OBJECT

public:
    /// An empty line.
    explicit SearchLine(QWidget *parent = nullptr);

    /// Shows `range`, with the `failing` secrets marked.
    void setFailures(Range range, const QList<int> &failing);
    /// Shows where the search for `secret` stands.
    void setStep(const Search::Step &step, int secret);

signals:
    /// A number was clicked: the nearest failing secret, if there is one near.
    void secretPicked(int secret);

private:
    void mousePressEvent(QMouseEvent *event) override;
    void draw(const Canvas &canvas) const override;
    [[nodiscard]] QRectF track() const;

    Range m_range{1, 100};
    QList<int> m_failing;
    Search::Step m_step;
    int m_secret = 1;
};

} // namespace hilo
