#include "app/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace hilo {

void installLanguage()
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(":/translations/hilo_en.qm"))
        QCoreApplication::installTranslator(translator);
}

} // namespace hilo
