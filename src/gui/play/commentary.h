#pragma once

#include "gui/play/board.h"

namespace hilo {

/// Listens to a session's models, and puts what they say on a board in the window's words.
class Commentary : public QObject
{
    Q_OBJECT

public:
    /// The session must outlive the board, which becomes the parent.
    Commentary(const Session &session, Board &board);

private:
    void showStart();
    void showHint(int guess, Hint hint);
    void showRejection(Rejection reason);
    void showAdvice(Range best);
    void showResult(Outcome outcome);

    void showOwnGuess(int guess);
    void showFound();

    const Session &m_session;
    Board &m_board;
};

} // namespace hilo
