#pragma once

#include "app/session.h"
#include "gui/look/theme.h"

namespace hilo {

/// What the banner says about a round.
struct Message
{
    Tone tone = Tone::Neutral;
    QString headline;    ///< The verdict, such as "37 is too low".
    QString detail;      ///< What to do next, or how it went.
    int stars = 0;       ///< What a win has earned.
    bool dodger = false; ///< Whether the dodger's face stands in for the badge.
};

/// Puts the state of a session into the window's words, which the dialogs lead with too.
class Commentary
{
    Q_DECLARE_TR_FUNCTIONS(hilo::Commentary)

public:
    /// The message for the session's round as it stands.
    [[nodiscard]] static Message on(const Session &session);
    /// "Can you find it in 7?": halving's worst case, which earns three stars.
    [[nodiscard]] static QString goal(const Session &session);

private:
    [[nodiscard]] static Message opening(const Session &session);
    [[nodiscard]] static Message hint(const Session &session);
    [[nodiscard]] static Message result(const Session &session);
    [[nodiscard]] static Message ownGuess(const Session &session);
};

} // namespace hilo
