#include "check/judge/exam.h"

#include "check/judge/studies.h"

namespace hilo::check {

Range Exam::range()
{
    return *study<Opening>().range;
}

Talk Exam::talk()
{
    return {m_program, study<Learning>().manners};
}

Player &Exam::player()
{
    if (!m_player)
        m_player = study<Probing>().player;
    return *m_player;
}

Played Exam::play(const QList<qint64> &first)
{
    Player &who = player();
    Talk run = talk();
    return who.play(run, first);
}

int Exam::anyOpeningGuess()
{
    const Range all = range();
    return m_random(Range(all.at(all.size() / 4), all.at(all.size() * 3 / 4)));
}

Evidence Exam::mishap(const QString &message, State state, const Transcript &transcript,
                      Trials sightings) const
{
    const QString excuse =
        state == State::Crashed ? m_program.excuseFor(textOf(transcript)) : QString();
    if (!excuse.isEmpty())
        return Evidence::nothing(excuse, transcript);
    if (state == State::Silent || state == State::Waiting)
        return Evidence::nothing(message.arg(wordsFor(state)), transcript);
    return Evidence::observed(message.arg(wordsFor(state)), transcript, sightings);
}

QString Exam::wordsFor(State state)
{
    switch (state) {
    case State::Crashed:
        return tr("the program crashes");
    case State::Floods:
        return tr("the program prints without end");
    case State::EatsMemory:
        return tr("the program takes more and more memory");
    case State::FillsDisk:
        return tr("the program writes a file that grows past the limit");
    case State::Spins:
        return tr("the program is stuck in a loop");
    case State::Silent:
    case State::Waiting:
        return tr("the program neither asks for anything nor ends");
    case State::Exited:
        break;
    }
    return tr("the program ends");
}

Transcript Exam::joined(const QList<Transcript> &runs)
{
    Transcript all;
    for (const Transcript &run : runs) {
        if (!all.isEmpty())
            all.append({Passage::By::Narrator, tr("a new run")});
        all += run;
    }
    return all;
}

Evidence Exam::tooFewRounds()
{
    return Evidence::nothing(tr("Too few of its rounds could be followed to the end."));
}

const Played &shortestOf(const QList<Played> &rounds)
{
    return *std::ranges::min_element(rounds, {},
                                     [](const Played &each) { return each.guesses.size(); });
}

} // namespace hilo::check
