#include "gui/dialogs/messages.h"

#include "app/commandline.h"
#include "gui/look/textscale.h"

#include "ui_messagedialog.h"

#include <QApplication>
#include <QPushButton>

namespace hilo {

namespace {

/// Like a QMessageBox, but its width and its text grow with the window, for a projector.
class MessageDialog : public QDialog, public Ui::MessageDialog
{
public:
    MessageDialog(QWidget *parent, Tone tone, const QString &heading, const QString &text)
        : QDialog(parent)
    {
        setupUi(this);
        badge->setTone(tone);
        icon->hide();
        headline->setText(heading);
        body->setText(text);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    /// Shows HiLo's own icon in place of the badge.
    void showIcon()
    {
        const int side = 4 * parentWidget()->fontMetrics().height();
        icon->setPixmap(QApplication::windowIcon().pixmap(side));
        icon->show();
        badge->hide();
    }

    /// Opens the box with text that is `width` lines of text wide.
    void present(int width)
    {
        matchTextScale(*this);
        body->setFixedWidth(width * fontMetrics().height());
        layout()->setSizeConstraint(QLayout::SetFixedSize);
        openDialog(this);
    }

    /// Opens the box in the shape of `place`, which is another box or a part of the window.
    void presentOver(const QWidget &place)
    {
        QPalette tinted = palette();
        tinted.setColor(QPalette::Window, Theme(tinted).tint(Tone::Neutral));
        setPalette(tinted);
        headline->setProperty("textScale", 1.4);
        words->addStretch();
        matchTextScale(*this);
        const int titleBar = place.isWindow() ? 0 : fontMetrics().height() * 3 / 2;
        const QSize room = place.size() - QSize(0, titleBar);
        setGeometry(
            {place.mapToGlobal(QPoint(0, titleBar)), QLayout::closestAcceptableSize(this, room)});
        openDialog(this);
    }
};

MessageDialog *question(QWidget *parent, const Messages::Warning &warning,
                        std::function<void()> action)
{
    auto *box = new MessageDialog(parent, Tone::Neutral, warning.question, warning.consequence);
    box->body->setTextFormat(Qt::PlainText);
    box->buttons->addButton(warning.proceed, QDialogButtonBox::AcceptRole);
    QPushButton *keep = box->buttons->addButton(warning.keep, QDialogButtonBox::RejectRole);
    keep->setDefault(true);
    keep->setFocus();
    QObject::connect(box, &QDialog::accepted, parent, std::move(action));
    return box;
}

} // namespace

void disposeWhenFinished(QDialog *dialog)
{
    QObject::connect(dialog, &QDialog::finished, dialog, [dialog] {
        // Keys that are already on their way would still reach it, hidden as it is.
        dialog->setEnabled(false);
        dialog->deleteLater();
    });
}

void openDialog(QDialog *dialog)
{
    disposeWhenFinished(dialog);
    matchTextScale(*dialog);
    dialog->open();
}

void Messages::confirm(QWidget *parent, const Warning &warning, std::function<void()> action)
{
    question(parent, warning, std::move(action))->present(22);
}

void Messages::confirmOver(QWidget *place, const Warning &warning, std::function<void()> action)
{
    question(place, warning, std::move(action))->presentOver(*place);
}

void Messages::howToPlay(QWidget *parent)
{
    const QStringList paragraphs{
        tr("HiLo picks a secret number. Tap a number to guess it, or type one and press "
           "<b>Guess</b>."),
        tr("HiLo tells you if it was <b>too low</b> or <b>too high</b>. Numbers that it "
           "cannot be fade away."),
        tr("Reach the goal to earn three stars. What happens if you always guess the "
           "middle?"),
        tr("<b>Hint</b> names a good guess. After a round, <b>Review</b> shows which of "
           "yours were well chosen, and what was luck."),
        tr("Then try to <b>catch the dodger</b>, or let HiLo guess your number in <b>Reverse</b>."),
        tr("<b>Guess in Dialogs</b> plays the same round with one box for each guess."),
    };
    auto *box = new MessageDialog(parent, Tone::Info, tr("How to Play"),
                                  "<p>" + paragraphs.join("</p><p>") + "</p>");
    box->setWindowTitle(tr("How to Play"));
    box->buttons->addButton(QDialogButtonBox::Ok);
    box->present(32);
}

void Messages::about(QWidget *parent)
{
    const QString text = tr("<p>Guess the number, and see why halving wins.</p>"
                            "<p>HiLo is free software under the MIT licence. It uses Qt %1 under "
                            "the GNU Lesser General Public License, version 3.</p>");
    auto *box = new MessageDialog(parent, Tone::Info, "HiLo " + version(), text.arg(qVersion()));
    box->showIcon();
    box->setWindowTitle(tr("About HiLo"));
    box->buttons->addButton(QDialogButtonBox::Ok);
    box->present(24);
}

} // namespace hilo
