#include "app/store/roundkeeper.h"
#include "support/cases.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace hilo;
using namespace hilo::testing;

namespace {

/// A window without the widgets.
struct Session
{
    explicit Session(const QTemporaryDir &folder, int secret = 10, Origin origin = Origin::Random)
        : store(folder.path()), model(always(secret)), keeper(model, store, origin)
    {}

    void play(const QList<int> &guesses)
    {
        model.startRound(Rules());
        for (const int guess : guesses)
            model.guess(guess);
    }

    RoundStore store;
    GameModel model;
    RoundKeeper keeper;
    QSignalSpy failures{&keeper, &RoundKeeper::savingFailed};
    QSignalSpy setAside{&keeper, &RoundKeeper::filesSetAside};
};

} // namespace

class TestRoundKeeper : public QObject
{
    Q_OBJECT

private slots:
    void resumesWithTheSameGuessesAndSecret()
    {
        const QTemporaryDir folder;
        Session(folder, 10, Origin::Seed).play({50, 6});

        Session next(folder, 99);
        QVERIFY(next.keeper.resume());
        QCOMPARE(next.model.round().moves(), (QList<Move>{{50, Hint::TooHigh}, {6, Hint::TooLow}}));
        next.model.guess(10);
        const SavedRound saved = next.store.history().rounds.value(0);
        QCOMPARE(saved.guesses, (QList{50, 6, 10}));
        QCOMPARE(saved.origin, Origin::Seed);
        QVERIFY(!Session(folder).keeper.resume());
    }

    void theDodgerAndAHintSurviveToo()
    {
        const QTemporaryDir folder;
        {
            Session session(folder, 10, Origin::Seed);
            session.model.startRound(Rules(), Opponent::Dodger);
            session.model.guess(10);
            session.model.requestAdvice();
        }
        Session next(folder);
        QVERIFY(next.keeper.resume());
        QCOMPARE(next.model.opponent(), Opponent::Dodger);
        QCOMPARE(next.model.round().candidates(), Range(11, 100));
        halve(next.model);
        const SavedRound saved = next.store.history().rounds.value(0);
        QCOMPARE(saved.origin, Origin::Random);
        QVERIFY(saved.helped && !saved.canSetRecord());
    }

    void aGuessIsOnTheDiskBeforeItIsShown()
    {
        const QTemporaryDir folder;
        Session session(folder);
        QList<QByteArray> seen;
        connect(&session.model, &GameModel::hintGiven, this, [&] {
            for (const QString &path : filesIn(session.store.unfinishedFolder()))
                seen << contentsOf(path);
        });
        session.play({50});
        QVERIFY(seen.value(0).contains("[50]"));
    }

    void leavingGivesUpARoundOnlyIfItHasGuesses()
    {
        const QTemporaryDir folder;
        Session session(folder, 10, Origin::Seed);
        session.play({});
        session.play({50});
        session.play({});
        const History history = session.store.history();
        QCOMPARE(history.rounds.size(), 1);
        QCOMPARE(history.rounds[0].outcome, Outcome::GaveUp);
        QCOMPARE(filesIn(session.store.unfinishedFolder()).size(), 1);
    }

    void twoWindowsLoseNothingAndNeverShareARound()
    {
        const QTemporaryDir folder;
        Session(folder).play({50});
        Session first(folder);
        Session second(folder);
        QVERIFY(first.keeper.resume());
        QVERIFY(!second.keeper.resume());
        QTest::qSleep(2100); // Past the age at which an ownerless lock is stale.
        QVERIFY(!second.keeper.resume());
        for (int round = 0; round < 10; ++round) {
            first.play({1, 10});
            second.play({2, 10});
        }
        QCOMPARE(first.store.history().rounds.size(), 21);
        QCOMPARE(second.failures.size(), 0);
    }

    void aRoundThatEndedJustBeforeACrashJoinsTheHistory()
    {
        const QTemporaryDir folder;
        Session session(folder);
        put(session.store.unfinishedFolder() + "/a.json", encode(finishedRound({10})));
        QVERIFY(!session.keeper.resume());
        session.play({});
        QCOMPARE(session.store.history().rounds.size(), 1);
    }

    void aBadFileIsSetAsideOnceAndTheRestLoads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = readCase("format-1/unfinished.json");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut") << good.first(40);
        QTest::newRow("edited") << QByteArray(good).replace("[50,25,", "[");
        QTest::newRow("oversized") << good + QByteArray(maxRoundFileSize, ' ');
    }

    void aBadFileIsSetAsideOnceAndTheRestLoads()
    {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        Session(folder).play({10});
        Session(folder).play({50});
        Session session(folder);
        QTest::qSleep(20); // The bad file is the newer one.
        put(session.store.unfinishedFolder() + "/bad.json", bytes);
        put(session.store.finishedFolder() + "/bad.json", bytes);

        QVERIFY(session.keeper.resume());
        QCOMPARE(session.setAside, QList<QVariantList>{{1}});
        QCOMPARE(session.store.history().damaged, 1);
        QCOMPARE(session.store.history().damaged, 0);
        QCOMPARE(session.store.history().rounds.size(), 1);
        const QStringList kept = filesIn(session.store.setAsideFolder());
        QCOMPARE(kept.size(), 2);
        for (const QString &path : kept)
            QCOMPARE(contentsOf(path), bytes);
    }

    void aFileEditedInMidRoundIsNotOverwritten()
    {
        const QTemporaryDir folder;
        Session session(folder);
        session.play({50});
        put(filesIn(session.store.unfinishedFolder()).first(), "my notes");
        session.model.guess(10);
        QCOMPARE(contentsOf(filesIn(session.store.setAsideFolder()).value(0)), "my notes");
        QCOMPARE(session.store.history().rounds.value(0).guesses, (QList{50, 10}));
    }

    void aNewerFileIsLeftUntouchedEvenByClearing()
    {
        const QTemporaryDir folder;
        Session session(folder);
        const QByteArray newer = R"({"format":2})";
        const QStringList paths{session.store.unfinishedFolder() + "/a.json",
                                session.store.finishedFolder() + "/a.json"};
        for (const QString &path : paths)
            put(path, newer);
        QVERIFY(!session.keeper.resume());
        session.play({10});
        const History left = session.store.clearHistory();
        QCOMPARE(left.rounds.size(), 0);
        QCOMPARE(left.skipped, 1);
        for (const QString &path : paths)
            QCOMPARE(contentsOf(path), newer);
    }

    void aFolderThatCannotBeWrittenIsReportedOnce()
    {
        const QTemporaryDir folder;
        Session session(folder);
        put(session.store.unfinishedFolder(), "a file in the way, which stops even root");
        session.play({50, 10});
        session.play({50, 25});
        QCOMPARE(session.failures.size(), 1);

        QFile::remove(session.store.unfinishedFolder());
        session.model.guess(10);
        QCOMPARE(session.store.history().rounds.value(0).guesses, (QList{50, 25, 10}));
    }

    void aFullDiskKeepsTheLastGoodFile()
    {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        Session session(folder);
        session.play({50});
        const QString path = filesIn(session.store.unfinishedFolder()).first();
        const QByteArray before = contentsOf(path);

        // A limit on file size makes writes fail part way, as a full disk does.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{20, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        session.model.guess(25);
        session.model.guess(12);
        setrlimit(RLIMIT_FSIZE, &usual);

        QCOMPARE(session.model.round().counts().total, 3);
        QCOMPARE(session.failures.size(), 1);
        QCOMPARE(contentsOf(path), before);
#else
        QSKIP("Needs setrlimit().");
#endif
    }

    void aCodeSetsARecordOnlyTheFirstTimeAndNotWhereItWasMade()
    {
        const QTemporaryDir folder;
        Session session(folder);
        const auto originAfter = [&](const GameCode &code) {
            std::ignore = session.store.clearHistory();
            session.keeper.playCode(code);
            session.model.guess(code.secret());
            return session.store.history().rounds.value(0).origin;
        };
        const GameCode theirs(Rules(), 77, 1);
        QCOMPARE(originAfter(theirs), Origin::Code);
        QCOMPARE(originAfter(theirs), Origin::KnownCode);
        QCOMPARE(originAfter(session.keeper.makeCode(Rules())), Origin::KnownCode);
    }
};

QTEST_GUILESS_MAIN(TestRoundKeeper)
#include "tst_roundkeeper.moc"
