#pragma once

#include "gui/page/page.h"

namespace hilo {

/// Experiments, one for each question: how to guess best, how to code that, and how a computer
/// picks.
class LearnPage : public Page
{
    Q_OBJECT

public:
    /// The page with its first experiment in front.
    LearnPage();

    void open() override {} // Each experiment takes the focus as it appears.
};

} // namespace hilo
