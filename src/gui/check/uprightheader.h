#pragma once

#include <QHeaderView>

namespace hilo {

/// A table's heading whose words, after the first column's, run upwards, so that a dozen narrow
/// columns fit beside the names.
class UprightHeader : public QHeaderView
{
    Q_OBJECT

public:
    /// A heading whose columns are as narrow as one sign allows.
    explicit UprightHeader(QWidget *parent);

private:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override;
    [[nodiscard]] QSize sectionSizeFromContents(int section) const override;
    [[nodiscard]] QString textOf(int section) const;
};

} // namespace hilo
