#pragma once

#include "app/session.h"

#include <QWidget>

class QPushButton;

namespace hilo {

namespace Ui {
class MoveInput;
}

/// Where a move is made, on the board and in the dialogs alike: the spin box with its keypad, and
/// a button for each of the mode's replies. It reads the session, and leaves the playing to others.
class MoveInput : public QWidget
{
    Q_OBJECT

public:
    /// An input that shows nothing useful until follow().
    explicit MoveInput(QWidget *parent = nullptr);
    ~MoveInput() override;

    /// Offers the moves of `session` from now on. The session must outlive it.
    void follow(const Session &session);
    /// Takes the shape for a dialog: its `buttons` follow the field, and of those `submit` stands
    /// in for Guess.
    void joinDialog(QWidget *buttons, QPushButton *submit);
    /// Words the field's label as a game's exercise does.
    void setPrompt(const QString &prompt);
    /// Opens the keypad, or folds it away.
    void setKeypadOpen(bool open);

    /// Puts a number in the box, ready to be played or typed over.
    void pick(int number);
    /// Selects the text, as after an error.
    void selectText();
    /// Gives the focus to where the next move is made.
    void takeFocus();
    /// Presses the reply that `key` stands for, if there is one and no box to type in.
    bool takeKey(const QKeyEvent &key);

    QSize minimumSizeHint() const override;

signals:
    /// The text in the box is to be played.
    void lineEntered(const QString &line);
    /// A reply's button or key was pressed.
    void actChosen(hilo::Act act);
    /// The box now holds this number, or none that is in range.
    void numberChanged(std::optional<int> number);
    /// The player has opened the keypad or folded it away.
    void keypadToggled(bool open);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    void submitWith(QPushButton *button);
    void submit();
    void makeButtons();
    void refresh();

    std::unique_ptr<Ui::MoveInput> m_ui;
    const Session *m_session = nullptr;
    QMap<Act, QPushButton *> m_buttons; ///< Of every mode that has been played.
    QPushButton *m_submit = nullptr;
};

} // namespace hilo
