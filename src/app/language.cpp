#include "app/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace hilo {

namespace {

constexpr auto folder = ":/translations";

void install(const QString &name, const QString &directory)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, directory))
        QCoreApplication::installTranslator(translator);
}

QString bestLanguageFor(const QLocale &locale)
{
    const QStringList available = availableLanguages();
    for (QString wanted : locale.uiLanguages()) {
        wanted.replace('-', '_');
        for (const QString &code : {wanted, wanted.section('_', 0, 0)}) {
            if (available.contains(code))
                return code;
        }
    }
    return "en";
}

} // namespace

QStringList availableLanguages()
{
    return QDir(folder).entryList().replaceInStrings("hilo_", "").replaceInStrings(".qm", "");
}

void installLanguage(const QLocale &locale)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());

    // English needs a catalogue too, to turn "%n guess(es)" into "1 guess" or "6 guesses".
    const QString language = bestLanguageFor(locale);
    install("hilo_" + language, folder);
    if (language != "en")
        install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace hilo
