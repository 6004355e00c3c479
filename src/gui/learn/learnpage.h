#pragma once

#include <QWidget>

namespace hilo {

/// Two experiments, one for each question: how to guess best, and how a computer picks a number.
class LearnPage : public QWidget
{
    Q_OBJECT

public:
    /// The page with its first experiment in front.
    explicit LearnPage(QWidget *parent = nullptr);

signals:
    /// Back was pressed.
    void backRequested();
};

} // namespace hilo
