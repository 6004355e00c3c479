#pragma once

#include <QLocale>
#include <QStringList>

namespace hilo {

/// The codes of the languages that HiLo has a catalogue for, such as "de".
[[nodiscard]] QStringList availableLanguages();

/// Makes HiLo, and Qt's own buttons, speak the first of the locale's languages that it has a
/// catalogue for, or else English. Needs an application object.
void installLanguage(const QLocale &locale = QLocale::English);

} // namespace hilo
