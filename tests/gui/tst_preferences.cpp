#include "gui/window/preferences.h"
#include "support/player.h"

using namespace hilo;
using namespace hilo::testing;

class TestPreferences : public QObject
{
    Q_OBJECT

private slots:
    void remembersTheGameAndTheSize()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("hilo.ini");
        {
            Preferences preferences(path);
            QWidget window;
            preferences.rememberSizeOf(window);
            window.show();
            window.resize(555, 444);
            preferences.setLastGame(Rules(Range(-5, 9)));
        }
        Preferences preferences(path);
        QWidget window;
        preferences.rememberSizeOf(window);
        QCOMPARE(window.size(), QSize(555, 444));
        QCOMPARE(preferences.lastGame(), Rules(Range(-5, 9)));
    }

    void theFileOfFormat1Opens()
    {
        const QTemporaryDir folder;
        put(folder.filePath("hilo.ini"), readCase("format-1/hilo.ini"));
        Preferences preferences(folder.filePath("hilo.ini"));
        QWidget window;
        preferences.rememberSizeOf(window);
        QCOMPARE(preferences.lastGame(), Rules(Range(-20, 20)));
        QCOMPARE(window.size(), QSize(790, 570));
    }

    void nonsenseIsIgnored()
    {
        const QTemporaryDir folder;
        put(folder.filePath("hilo.ini"), "[General]\ngame=chess\nsize=big\n");
        QCOMPARE(Preferences(folder.filePath("hilo.ini")).lastGame(), Rules());
    }
};

HILO_GUI_TEST_MAIN(TestPreferences)
#include "tst_preferences.moc"
