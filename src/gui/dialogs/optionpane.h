#pragma once

#include "app/conversation.h"
#include "gui/look/theme.h"

#include <QDeadlineTimer>
#include <QDialog>
#include <QVariantAnimation>

namespace hilo {

class MoveInput;

namespace Ui {
class OptionPane;
}

/// Holds a session's conversation in input, message and Yes/No boxes, as Java's JOptionPane would.
/// It goes on from round to round, whatever the game, until the player cancels.
///
/// All the boxes appear in this one window. If each were a window of its own, the keys typed
/// between one closing and the next getting the focus would be lost. It is not modal either, so the
/// window's menus, buttons and number line go on working.
class OptionPane : public QDialog, private Prompter
{
    Q_OBJECT

public:
    /// Joins the session's round, which must not be over. The boxes lie over `place`, which becomes
    /// the parent, and never reach below it.
    OptionPane(Session &session, QWidget &place);
    ~OptionPane() override;

    /// The controls. Their lines go to the conversation, and their acts are the caller's to do.
    [[nodiscard]] MoveInput &input() const;

private:
    /// What a box waits for.
    enum class Kind { Move, Message, YesNo, Rest };

    void tell(Remark remark, const QString &text) override;
    void report(const QString &text) override;
    void ask(Question question, const QString &prompt) override;
    void endPrompt() override {}
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    void answer(const QString &reply);
    void showBox(Kind kind, Tone tone, const QString &text);
    void showMoveBox(Tone tone, const QStringList &remarks);
    void setText(Tone tone, const QString &text);
    void reclaimFocus();
    void followWindow();
    [[nodiscard]] QString title() const;
    [[nodiscard]] Tone toneOfRound() const;

    Session &m_session;
    std::unique_ptr<Ui::OptionPane> m_ui;
    std::unique_ptr<Conversation> m_conversation;
    Kind m_kind = Kind::Move;
    Tone m_tone = Tone::Neutral;
    QString m_text;
    QStringList m_told;    ///< For the next question.
    QStringList m_errors;  ///< For the next question, in place of the remarks.
    QStringList m_remarks; ///< What the box says while there is no error.
    QString m_prompt;
    QString m_report;
    QVariantAnimation m_flash; ///< Shows that a box is new.
    QPoint m_corner;           ///< Where the box was last put.
    QDeadlineTimer m_reclaim;  ///< Runs while the window manager may move the focus by itself.
    bool m_framed = false;
};

} // namespace hilo
