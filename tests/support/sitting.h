#pragma once

#include "app/session.h"
#include "support/cases.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace hilo::testing {

/// A window without the widgets.
struct Sitting
{
    explicit Sitting(const QTemporaryDir &folder, int secret = 10, Origin origin = Origin::Random)
        : store(folder.path()), session(always(secret), origin, store)
    {}

    void play(const QList<int> &guesses)
    {
        session.start(Rules());
        for (const int each : guesses)
            guess(each);
    }

    void guess(int number) { session.play(QString::number(number)); }

    /// Opens as a plain start does, and says whether that found a round.
    bool resume()
    {
        const Rules fresh(Range(-7, 70));
        session.open({}, fresh);
        return session.round().rules() != fresh;
    }

    RoundStore store;
    Session session;
    const GameModel &model = session.gameModel();
    QSignalSpy failures{session.keeper(), &RoundKeeper::savingFailed};
    QSignalSpy setAside{session.keeper(), &RoundKeeper::filesSetAside};
    QSignalSpy notResumed{session.keeper(), &RoundKeeper::resumingFailed};
};

} // namespace hilo::testing
