#pragma once

#include "app/mode.h"

namespace hilo {

/// Something to try next: another game or mode, or the Learn page if `next` is empty.
struct Suggestion
{
    QString text;
    std::optional<std::pair<Rules, Mode>> next;
};

/// Now and then suggests what to try after a win: each thing once, and never twice running.
class Coach
{
    Q_DECLARE_TR_FUNCTIONS(hilo::Coach)

public:
    /// The suggestion after `round`, if it is time for one. Call it once for each round that ends.
    [[nodiscard]] std::optional<Suggestion> after(const Round &round, const ModeInfo &mode);

private:
    [[nodiscard]] static std::optional<Suggestion> fitting(const Round &round,
                                                           const ModeInfo &mode);

    QStringList m_made;
    bool m_resting = false;
};

} // namespace hilo
