#pragma once

#include "check/process/program.h"

namespace hilo::check {

/// What HiLo's companion, which runs inside a program that HiLo has built, says during one reply.
///
/// It prints `ESC ] hilo ; FIELDS BEL` among the program's own output, where FIELDS is one of:
///
///     reads                     the program is about to wait for a line
///     sleep;MILLISECONDS        sleeps that were skipped
///     draw;OUTCOMES;LINE;FILE   a steered draw; no outcomes stand for a fraction
struct Marks
{
    /// Takes the whole marks out of `bytes`.
    void takeFrom(QByteArray &bytes);
    /// Whether the program has slept for so long that it may never do anything else.
    [[nodiscard]] bool oversleeps() const { return sleptMilliseconds > 60'000; }
    /// `output` with what these marks add to it.
    [[nodiscard]] Output addedTo(Output output) const;

    bool reads = false;
    qint64 sleptMilliseconds = 0;
    QList<Draw> draws;
};

} // namespace hilo::check
