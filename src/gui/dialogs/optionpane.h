#pragma once

#include "app/conversation.h"
#include "gui/look/theme.h"

#include <QDeadlineTimer>
#include <QDialog>

namespace hilo {

class HintBanner;
class MoveInput;

namespace Ui {
class OptionPane;
}

/// Holds a session's conversation in input and result boxes, as Java's JOptionPane would. It goes
/// on from round to round, whatever the game, until the player says no or cancels.
///
/// All the boxes appear in this one window. If each were a window of its own, the keys typed
/// between one closing and the next getting the focus would be lost. It is not modal either, so the
/// window's menus, buttons and numbers go on working.
class OptionPane : public QDialog, private Prompter
{
    Q_OBJECT

public:
    /// Joins the session's round, which must not be over. The boxes lie over `place`, which becomes
    /// the parent, and is made as tall as they are.
    OptionPane(Session &session, QWidget &place);
    ~OptionPane() override;

    /// The controls. Their lines go to the conversation, and their acts are the caller's to do.
    [[nodiscard]] MoveInput &input() const;
    /// The verdict.
    [[nodiscard]] HintBanner &banner() const;
    /// Hides the box for good. It takes no more keys, and no round brings it back.
    void retire();

    /// Esc or the frame's close button: Cancel in an input box, and No in the result.
    void reject() override;

signals:
    /// The player wants the window instead of the dialogs.
    void cancelled();
    /// The player wants no further box for now: No, the quick game's OK, or "q".
    void ended();

private:
    /// What a box waits for.
    enum class Kind { Move, Message, YesNo };

    void tell(Remark remark, const QString &text) override;
    void report(const QString &text) override;
    void ask(Question question, const QString &prompt) override;
    void endPrompt() override {}
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    void answer(const QString &reply);
    void showBox(Kind kind, const QString &sentences);
    void showButtons(Kind kind);
    void showNote(Tone tone, const QString &text);
    void reclaimFocus();
    void followWindow();
    [[nodiscard]] QString sentencesForMove();
    [[nodiscard]] QString title() const;

    Session &m_session;
    std::unique_ptr<Ui::OptionPane> m_ui;
    std::unique_ptr<Conversation> m_conversation;
    Kind m_kind = Kind::Move;
    QString m_told;           ///< The exercise's sentence for the next question.
    QStringList m_errors;     ///< To add to the box that is up.
    QPoint m_corner;          ///< Where the box was last put.
    QDeadlineTimer m_reclaim; ///< Runs while the window manager may move the focus by itself.
    bool m_framed = false;
};

} // namespace hilo
