#pragma once

#include "app/conversation.h"
#include "gui/play/playpage.h"

#include <QDialog>
#include <QQueue>

namespace hilo {

namespace Ui {
class OptionPane;
}

/// Holds a page's conversation in input, message and Yes/No boxes, as Java's JOptionPane would.
///
/// All the boxes appear in this one window. If each were a window of its own, the keys typed
/// between one closing and the next getting the focus would be lost. It is not modal either,
/// because Qt ignores the close button of a window that a modal dialog blocks.
class OptionPane : public QDialog, private Prompter
{
    Q_OBJECT

public:
    /// Joins the round on `page`, which must not be over. The page becomes the parent.
    explicit OptionPane(PlayPage &page);
    ~OptionPane() override;

private:
    /// One box. It is a message if it has no question.
    struct Box
    {
        QString text;
        std::optional<Question> question;
    };

    void tell(const QString &text) override;
    void report(const QString &text) override;
    void ask(Question question, const QString &prompt) override;
    void endPrompt() override {}
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    void answer(const QString &reply);
    void confirm();
    void showNextBox();
    void followWindow();
    void fitToContents();
    [[nodiscard]] Tone toneOfBox() const;

    PlayPage &m_page;
    std::unique_ptr<Ui::OptionPane> m_ui;
    std::unique_ptr<Conversation> m_conversation;
    QStringList m_told;
    QQueue<Box> m_waiting;
    Box m_box;
    bool m_refused = false;
    bool m_framed = false;
};

} // namespace hilo
