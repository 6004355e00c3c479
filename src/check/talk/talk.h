#pragma once

#include "check/process/program.h"
#include "check/report.h"

namespace hilo::check {

/// How to get along with a program, apart from guessing.
struct Manners
{
    /// A question before the first guess.
    struct Opening
    {
        QString prompt;
        QString answer;
    };

    QList<Opening> openings;
    QString guessPrompt; ///< The prompt that follows them.
    QString goOnPrompt;  ///< A question that follows every wrong guess, if there is one.
    QString goOnAnswer;
};

/// One run of a program, with a transcript of it.
class Talk
{
public:
    /// Starts the program, and answers its opening questions.
    Talk(Program &program, Manners manners) : Talk(program.start(), std::move(manners)) {}
    /// The same for a run that has just been started.
    Talk(std::unique_ptr<Run> run, Manners manners);

    /// What the program said last.
    [[nodiscard]] const Output &last() const { return m_last; }
    /// Whether it waits for a line.
    [[nodiscard]] bool isOpen() const { return m_last.state == State::Waiting; }
    /// Whether what it said last ends in a dialog box.
    [[nodiscard]] bool isInBox() const { return m_isInBox; }
    /// How many rounds came before this one.
    [[nodiscard]] int earlierRounds() const { return m_earlierRounds; }
    /// How many guesses they had.
    [[nodiscard]] int earlierGuesses() const { return m_earlierGuesses; }
    /// The run so far. Of a long one, only the last rounds.
    [[nodiscard]] const Transcript &transcript() const { return m_transcript; }

    /// Types a line, and returns the reply.
    const Output &say(const QString &line);
    /// Types a guess, and gets past any "press Enter", "go on?" or winner's name. The reply
    /// includes those.
    const Output &guess(qint64 number);
    /// Asks for another round with `yes`, unless the program needs no asking, and answers whatever
    /// it asks anew.
    const Output &playAgain(const std::optional<QString> &yes);
    /// Waits for more, from a program that only seemed to wait for a line.
    const Output &listenOn();

private:
    void listen();
    void sayAndJoin(const QString &line);

    std::unique_ptr<Run> m_run;
    Manners m_manners;
    Output m_last;
    QString m_screen;        ///< The last output, whole.
    QList<qint64> m_guesses; ///< Of this round.
    Transcript m_transcript;
    QList<qsizetype> m_roundStarts; ///< In the transcript.
    bool m_isInBox = false;
    int m_earlierRounds = 0;
    int m_earlierGuesses = 0;
};

} // namespace hilo::check
