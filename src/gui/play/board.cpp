#include "gui/play/board.h"

#include "game/bestplay.h"
#include "gui/access/announce.h"
#include "gui/access/taborder.h"
#include "gui/controls/phrases.h"
#include "gui/look/card.h"
#include "gui/look/textscale.h"
#include "gui/play/summary.h"

#include "ui_board.h"
#include "ui_reviewcard.h"

#include <QEvent>

namespace hilo {

Board::Board(const Session &session, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::Board>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->moveStrip->setMoves(m_moves, Qt::Horizontal);
    input().follow(session);
    connect(&input(), &MoveInput::numberChanged, this, &Board::showNumber);
    connect(m_ui->numberLine, &NumberLine::numberPicked, this,
            [this](int number) { (m_other ? m_other : &input())->pick(number); });
}

Board::~Board() = default;

MoveInput &Board::input() const
{
    return *m_ui->moveInput;
}

QWidget &Board::promptArea() const
{
    return *m_ui->promptArea;
}

void Board::handOver(MoveInput *other)
{
    m_other = other;
    input().setVisible(!other);
    if (m_summary)
        m_summary->setOffersVisible(!other);
    m_ui->banner->clearNote();
    m_ui->numberLine->setPicked(std::nullopt);
    if (other)
        connect(other, &MoveInput::numberChanged, this, &Board::showNumber);
}

void Board::focusControls()
{
    if (m_other)
        return;
    if (m_summary && m_session.round().isOver())
        m_summary->takeFocus();
    else
        input().takeFocus();
}

void Board::showRound(Tone tone, const QString &headline, const QString &detail)
{
    const Round &round = m_session.round();
    const ModeInfo &mode = m_session.mode();
    m_ui->modeLine->setText(mode.caption);
    m_ui->modeLine->setVisible(!mode.caption.isEmpty());
    m_ui->banner->setMessage(tone, headline, detail);
    m_moves.setRound(round, mode.opponent);
    m_ui->moveStrip->setAccessibleName(mode.movesTitle);
    m_ui->moveStrip->setVisible(!round.isOver());
    showEnding();
    m_ui->numberLine->setRound(round, m_session.solution());
    m_ui->numberLine->setPickable(!round.isOver() && mode.question == Question::Guess);

    focusControls();
    announceRound(); // After the focus, whose own speech would cut this short.
}

void Board::showNote(Tone tone, const QString &text)
{
    if (m_other)
        return; // The dialogs say it.
    focusControls();
    if (tone == Tone::Error)
        input().selectText();
    m_ui->banner->setNote(tone, text);
    announce(*this, text);
}

void Board::showCounts(Counts counts)
{
    m_ui->countBars->setCounts(counts);
}

void Board::mark(Range numbers)
{
    m_ui->numberLine->mark(numbers);
}

bool Board::event(QEvent *event)
{
    // A player who cannot see the window has to hear where the round stands on coming to it.
    if (event->type() == QEvent::WindowActivate)
        QMetaObject::invokeMethod(this, &Board::announceRound, Qt::QueuedConnection);
    return QWidget::event(event);
}

void Board::showNumber(std::optional<int> number)
{
    m_ui->numberLine->setPicked(number);
    if (number)
        m_ui->banner->clearError();
}

void Board::showEnding()
{
    const Round &round = m_session.round();
    // The review needs the room more than the number line does.
    m_ui->column->setStretchFactor(m_ui->upperRow, round.isOver() ? 84 : 52);
    if (round.isOver() && !m_summary)
        buildEnding();
    if (!m_summary)
        return;
    m_summary->setVisible(round.isOver());
    m_review->setVisible(round.isOver() && !round.moves().isEmpty());
    if (round.isOver())
        m_summary->sumUp();
}

void Board::buildEnding()
{
    m_summary = new Summary(m_session, m_ui->promptArea);
    m_summary->setOffersVisible(!m_other);
    m_ui->promptColumn->insertWidget(1, m_summary, 100);
    connect(m_summary, &Summary::playAgainRequested, this, &Board::playAgainRequested);
    connect(m_summary, &Summary::suggestionTaken, this, &Board::suggestionTaken);
    connect(m_summary, &Summary::filesSetAside, this, &Board::filesSetAside);

    m_review = new Card(this);
    Ui::ReviewCard card;
    card.setupUi(m_review);
    card.moveList->setMoves(m_moves, Qt::Vertical);
    connect(card.moveList, &MoveList::rowChosen, this, &Board::showMoment);
    m_ui->upperRow->addWidget(m_review, 1);

    matchTextScale(*this);
    orderTabsByLayout(*window());
}

void Board::showMoment(const QModelIndex &row)
{
    const Round &whole = m_session.round();
    // When a new round starts, the focus can pass through the old review before it is cleared.
    if (!whole.isOver() || row.row() >= whole.moves().size())
        return;
    Round then(whole.rules());
    for (const Move move : whole.moves().first(row.row()))
        then.record(move);
    m_ui->numberLine->setMoment(then, whole.moves()[row.row()],
                                bestGuesses(then.candidates(), m_session.mode().opponent));
}

void Board::announceRound()
{
    if (!QAccessible::isActive() || m_other)
        return;
    const Round &round = m_session.round();
    QStringList parts{m_ui->banner->words()};
    if (round.isOver())
        parts << m_summary->words();
    else if (!round.moves().isEmpty())
        parts << Phrases::numbersLeft(round.candidates().size());
    else
        parts.prepend(m_session.mode().caption);
    announce(*this, parts.join(' ').trimmed());
}

} // namespace hilo
