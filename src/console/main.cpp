#include "app/guessconversation.h"
#include "app/language.h"
#include "app/options.h"
#include "app/reverseconversation.h"
#include "console/rawstreams.h"
#include "console/terminal.h"

#include <QCoreApplication>

#include <iostream>

using namespace hilo;

namespace {

void hold(Conversation &&conversation, const Options &options, Terminal &terminal)
{
    if (options.review)
        conversation.enableReviews();
    terminal.hold(conversation);
}

void playGuessing(const Options &options, const Rules &rules, Terminal &terminal)
{
    GameModel model(options.generator());
    if (options.code)
        model.startRound({options.code->rules(), options.code->secret()});
    else
        model.startRound(rules, opponentIn(options.mode));
    hold(GuessConversation(model, terminal), options, terminal);
}

void playReverse(const Options &options, const Rules &rules, Terminal &terminal)
{
    ReverseModel model;
    model.startRound(rules);
    hold(ReverseConversation(model, terminal), options, terminal);
}

int play(const Options &options)
{
    Terminal terminal(std::cin, std::cout);

    const Rules rules = options.rules.value_or(Rules());
    if (options.newCode)
        terminal.tell(GameCode(rules, options.generator()(rules.range())).text());
    else if (options.mode == Mode::Reverse)
        playReverse(options, rules, terminal);
    else
        playGuessing(options, rules, terminal);

    if (!std::cout.flush())
        return EarlyExit{1,
                         QCoreApplication::translate("main", "hilo-cli: Cannot write the output.")}
            .print();
    return 0;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const RawStreams streams;
    installLanguage(languageFor(Program::Console, QCoreApplication::arguments()));

    const auto parsed = parseOptions(Program::Console, QCoreApplication::arguments());
    if (const auto *options = std::get_if<Options>(&parsed))
        return play(*options);
    return std::get_if<EarlyExit>(&parsed)->print();
}
