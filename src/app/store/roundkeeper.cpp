#include "app/store/roundkeeper.h"

#include "app/store/files.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopedValueRollback>

namespace hilo {

namespace {

QString newFileName(const QDateTime &started)
{
    return started.toUTC().toString("yyyyMMdd-HHmmss-")
           + QString::number(QRandomGenerator::system()->generate64(), 36) + ".json";
}

} // namespace

RoundKeeper::RoundKeeper(GameModel &model, RoundStore store, Origin usual)
    : m_model(model), m_store(std::move(store)), m_usualOrigin(usual)
{
    connect(&model, &GameModel::roundStarted, this, &RoundKeeper::begin);
    connect(&model, &GameModel::hintGiven, this, &RoundKeeper::addGuess);
    connect(&model, &GameModel::roundEnded, this, &RoundKeeper::end);
    connect(&model, &GameModel::adviceGiven, this, [this] {
        if (!std::exchange(m_round.helped, true))
            save();
    });
}

bool RoundKeeper::resume()
{
    const QDir folder(m_store.unfinishedFolder());
    History found;
    for (const QString &name : folder.entryList({"*.json"}, QDir::Files, QDir::Time)) {
        if (!claim(folder.filePath(name)))
            continue;
        m_store.read(m_path, found);
        if (!found.rounds.isEmpty()) {
            m_round = found.rounds.takeLast();
            if (m_round.outcome == Outcome::Unfinished)
                break;
            // It ended just before a crash. If it cannot be moved now, the next start tries again.
            std::ignore = moveInto(m_store.finishedFolder(), m_path);
        }
        release();
    }
    if (found.damaged > 0)
        emit filesSetAside(found.damaged);
    if (!m_lock) {
        m_round = {};
        return false;
    }

    m_written = readFile(m_path, maxRoundFileSize).value_or(QByteArray());
    const QScopedValueRollback resuming(m_resuming, true);
    return m_model.startRound(m_round.deal, m_round.guesses);
}

GameCode RoundKeeper::makeCode(const Rules &rules)
{
    const GameCode code(rules, m_model.drawSecret(rules.range()));
    std::ignore = m_store.markCodeKnown(code.text());
    return code;
}

void RoundKeeper::playCode(const GameCode &code)
{
    m_codeOrigin = m_store.markCodeKnown(code.text()) ? Origin::KnownCode : Origin::Code;
    m_model.startRound({code.rules(), code.secret()});
    m_codeOrigin.reset();
}

void RoundKeeper::begin()
{
    if (m_resuming)
        return;
    leave();
    m_round = {};
    m_round.deal = m_model.deal();
    if (m_round.deal.secret) // A seed tells nothing about the dodger.
        m_round.origin = m_codeOrigin.value_or(m_usualOrigin);
    m_round.started = QDateTime::currentDateTimeUtc();
    // Until the first guess, one random round is as good as another, so start-up writes nothing.
    if (m_round.origin != Origin::Random)
        save();
}

void RoundKeeper::addGuess(int guess)
{
    m_round.guesses.append(guess);
    if (!m_model.round().isOver()) // Otherwise end() follows.
        save();
}

void RoundKeeper::end(Outcome outcome)
{
    m_round.outcome = outcome;
    save();
    release();
}

void RoundKeeper::leave()
{
    if (m_round.outcome != Outcome::Unfinished)
        return;
    if (!m_round.guesses.isEmpty())
        end(Outcome::GaveUp);
    else if (m_lock && readFile(m_path, maxRoundFileSize) == m_written)
        QFile::remove(m_path);
    release();
}

void RoundKeeper::save()
{
    const bool saved =
        write()
        && (m_round.outcome == Outcome::Unfinished || moveInto(m_store.finishedFolder(), m_path));
    if (saved)
        m_failing = false;
    else
        fail();
}

void RoundKeeper::fail()
{
    if (!std::exchange(m_failing, true))
        emit savingFailed();
}

bool RoundKeeper::write()
{
    if (m_lock && QFile::exists(m_path) && readFile(m_path, maxRoundFileSize) != m_written) {
        // Someone edited the file in mid-round. It is not ours to overwrite.
        if (!moveInto(m_store.setAsideFolder(), m_path))
            return false;
        emit filesSetAside(1);
    }

    const QDir folder(m_store.unfinishedFolder());
    if (!folder.mkpath(".") || (!m_lock && !claim(folder.filePath(newFileName(m_round.started)))))
        return false;
    const QByteArray bytes = encode(m_round);
    if (bytes.size() > maxRoundFileSize || !writeFile(m_path, bytes))
        return false;
    m_written = bytes;
    return true;
}

bool RoundKeeper::claim(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A dead owner's lock is taken at once, and a live owner's never, since the system holds it
    // too. The age matters only for a lock that names no owner on this machine.
    lock->setStaleLockTime(2000);
    if (!lock->tryLock()) {
        if (lock->error() != QLockFile::LockFailedError)
            fail();
        return false;
    }
    m_lock = std::move(lock);
    m_path = path;
    return true;
}

void RoundKeeper::release()
{
    m_lock.reset();
    m_written.clear();
}

} // namespace hilo
