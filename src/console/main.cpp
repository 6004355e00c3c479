#include "app/language.h"
#include "app/store/files.h"
#include "console/rawstreams.h"
#include "console/terminal.h"

#include <QCoreApplication>

#include <iostream>

using namespace hilo;

namespace {

void play(const Options &options)
{
    Session session(options.generator());
    session.open(options);
    if (options.newCode) {
        std::cout << session.makeCode(session.gameModel().deal().secret).text().toStdString()
                  << '\n';
        return;
    }
    Terminal terminal(std::cin, std::cout);
    const auto conversation = session.converse(terminal);
    if (options.review)
        conversation->enableReviews();
    terminal.hold(*conversation);
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const RawStreams streams;
    surviveFileSizeLimit();
    // Not the system's language, so that scripts work everywhere.
    installLanguage(languageIn(QCoreApplication::arguments()).value_or(QLocale::English));

    const auto parsed = parseOptions(Program::Console, QCoreApplication::arguments());
    if (const auto *exit = std::get_if<EarlyExit>(&parsed))
        return exit->print();

    try {
        play(*std::get_if<Options>(&parsed));
    } catch (const std::bad_alloc &) {
        return EarlyExit{1, QCoreApplication::translate("main", "hilo-cli: Out of memory.")}
            .print();
    }
    if (std::cout.flush())
        return 0;
    return EarlyExit{1, QCoreApplication::translate("main", "hilo-cli: Cannot write the output.")}
        .print();
}
