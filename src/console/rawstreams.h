#pragma once

#include <QtGlobal>

namespace hilo {

/// While it lives, the standard streams are buffered UTF-8 bytes, the same on every system.
class RawStreams
{
public:
    /// Must come before any input or output.
    RawStreams();
    ~RawStreams();
    Q_DISABLE_COPY_MOVE(RawStreams)
};

} // namespace hilo
