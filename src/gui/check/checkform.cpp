#include "gui/check/checkform.h"

#include "check/handin/submissions.h"
#include "check/report.h"
#include "gui/controls/phrases.h"
#include "gui/dialogs/messages.h"
#include "gui/dialogs/rangedialog.h"
#include "gui/look/noteline.h"

#include "ui_checkform.h"

#include <QFileDialog>

namespace hilo {

CheckForm::CheckForm(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::CheckForm>())
{
    m_ui->setupUi(this);
    m_ui->exerciseBox->addItem(tr("As the program says"));
    for (const Game game : {Game::Quick, Game::Classic, Game::Thousand})
        m_ui->exerciseBox->addItem(Phrases::game(Rules(game)), QVariant::fromValue(game));
    m_ui->exerciseBox->addItem(tr("Custom Range…"), QVariant::fromValue(Game::Custom));
    m_ui->secondsBox->setRange({1, 86'400});
    m_ui->secondsBox->setNumber(check::Settings().seconds);
    m_ui->pathEdit->setAcceptDrops(false); // The page takes them, as files and not as text.
    m_ui->roleBox->addItem(tr("HiLo guesses"), false);
    m_ui->roleBox->addItem(tr("The program guesses"), true);
    m_ui->repliesEdit->hide();
    connect(m_ui->roleBox, &QComboBox::currentIndexChanged, this, [this] {
        const bool guesser = m_ui->roleBox->currentData().toBool();
        m_ui->repliesEdit->setVisible(guesser);
        if (guesser && !m_ui->exerciseBox->currentData().isValid()) // A guesser names no range.
            m_ui->exerciseBox->setCurrentText(Phrases::game(Rules()));
    });
    m_ui->more->hide();
    setTeachersFiles({});

    const auto takePath = [this](const QStringList &paths) { setPath(paths.first()); };
    connect(m_ui->fileButton, &QPushButton::clicked, this,
            [=, this] { chooseFiles(false, false, takePath); });
    connect(m_ui->folderButton, &QPushButton::clicked, this,
            [=, this] { chooseFiles(true, false, takePath); });
    connect(m_ui->teacherButton, &QPushButton::clicked, this, [this] {
        if (m_teachersFiles.isEmpty())
            chooseFiles(false, true, std::bind_front(&CheckForm::setTeachersFiles, this));
        else
            setTeachersFiles({});
    });
    connect(m_ui->moreButton, &QPushButton::toggled, m_ui->more, &QWidget::setVisible);
    connect(m_ui->exerciseBox, &QComboBox::activated, this, &CheckForm::chooseExercise);
    connect(m_ui->pathEdit, &QLineEdit::textChanged, this, &CheckForm::changed);
    for (const QLineEdit *field : {m_ui->pathEdit, m_ui->answersEdit, m_ui->repliesEdit})
        connect(field, &QLineEdit::returnPressed, this, &CheckForm::entered);
    connect(m_ui->secondsBox, &NumberBox::entered, this, &CheckForm::entered);
}

CheckForm::~CheckForm() = default;

QString CheckForm::path() const
{
    // Windows copies a path with quotes around it.
    const QString text = m_ui->pathEdit->text().trimmed();
    const bool quoted = text.size() > 2 && text.startsWith('"') && text.endsWith('"');
    return QDir::cleanPath(quoted ? text.sliced(1).chopped(1) : text);
}

void CheckForm::setPath(const QString &path)
{
    m_ui->pathEdit->setText(QDir::toNativeSeparators(path));
}

std::optional<check::Settings> CheckForm::settingsOrExplain(NoteLine &note)
{
    const QString refusal = path().isEmpty() ? tr("Choose a file or a folder first.")
                                             : check::Submissions::refusalOf(path());
    if (!refusal.isEmpty()) {
        note.setNote(Tone::Error, check::printable(refusal));
        takeFocus();
        return std::nullopt;
    }
    if (!m_ui->secondsBox->number())
        m_ui->moreButton->setChecked(true);
    const std::optional<int> seconds = m_ui->secondsBox->numberOrExplain(note);
    if (!seconds)
        return std::nullopt;

    check::Settings settings;
    settings.guesser = m_ui->roleBox->currentData().toBool();
    const std::optional<check::Answers> replies = check::Answers::parse(m_ui->repliesEdit->text());
    if (settings.guesser && !replies && !m_ui->repliesEdit->text().trimmed().isEmpty()) {
        note.setNote(Tone::Error, tr("Give three different answers, with commas between."));
        m_ui->repliesEdit->setFocus();
        return std::nullopt;
    }
    settings.replies = replies;
    settings.seconds = *seconds;
    settings.teachersFiles = m_teachersFiles;
    for (const QString &answer : m_ui->answersEdit->text().split(';', Qt::SkipEmptyParts))
        settings.answers << answer.trimmed();
    if (const QVariant chosen = m_ui->exerciseBox->currentData(); chosen.isValid())
        settings.rules =
            chosen.value<Game>() == Game::Custom ? Rules(m_custom) : Rules(chosen.value<Game>());
    return settings;
}

void CheckForm::takeFocus()
{
    m_ui->pathEdit->setFocus();
}

void CheckForm::chooseExercise()
{
    if (m_ui->exerciseBox->currentData() != QVariant::fromValue(Game::Custom))
        return;
    auto *dialog = new RangeDialog(m_custom, this);
    connect(dialog, &RangeDialog::rangeChosen, this, [this](Range range) {
        m_custom = range;
        m_ui->exerciseBox->setItemText(m_ui->exerciseBox->currentIndex(),
                                       Phrases::game(Rules(range)));
    });
    m_ui->exerciseBox->setItemText(m_ui->exerciseBox->currentIndex(),
                                   Phrases::game(Rules(m_custom)));
    openDialog(dialog);
}

void CheckForm::chooseFiles(bool folder, bool many,
                            const std::function<void(const QStringList &)> &take)
{
    auto *dialog = new QFileDialog(this, {}, QFileInfo(path()).path());
    dialog->setFileMode(folder ? QFileDialog::Directory
                        : many ? QFileDialog::ExistingFiles
                               : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::filesSelected, this, take);
    openDialog(dialog);
}

void CheckForm::setTeachersFiles(const QStringList &paths)
{
    m_teachersFiles = paths;
    m_ui->teacherButton->setText(paths.isEmpty()
                                     ? tr("&Teacher’s Files…")
                                     : tr("Remove &Teacher’s Files (%1)").arg(paths.size()));
}

} // namespace hilo
