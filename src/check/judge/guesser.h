#pragma once

#include "check/judge/exam.h"

namespace hilo::check {

/// The study of how to talk to a program that guesses: its opening questions, its words for the
/// three answers, and which of its numbers is the guess.
struct Dialogue
{
    explicit Dialogue(Exam &exam);

    /// A fresh run, which has made its first guess.
    [[nodiscard]] Talk talk(const Exam &exam) const { return {exam.program(), script}; }

    Range range;
    Script script;
    Output first; ///< What should have the first guess.
    Transcript transcript;
    std::optional<Answers> words; ///< Those that it responds to.
    qsizetype trailing = 0;       ///< How many numbers follow the guess.
    bool isSwapped = false;       ///< It responds the wrong way round.
    bool correctIsKnown = true;   ///< The word for the right guess is more than HiLo's own idea.
};

/// Its search for one secret. In search.cpp.
struct Search
{
    /// Answers guesses until one is right, and leaves that one unanswered. With no `hidden` number
    /// it answers as the dodger does, and the secret is one that was still possible.
    Search(Exam &exam, std::optional<int> hidden);

    Talk talk;
    int secret = 0;
    int guesses = 0;
    std::optional<Evidence> miss; ///< Unless it found the secret.
};

/// Check::Starts for a program that guesses.
[[nodiscard]] Evidence startOfGuesser(Exam &exam);

} // namespace hilo::check
