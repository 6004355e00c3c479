#include "console/rawstreams.h"

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace hilo {

RawStreams::RawStreams()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    m_windowsCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
#endif
    // Lets the streams buffer. Terminal flushes whenever it has to wait.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
}

RawStreams::~RawStreams()
{
    std::fflush(nullptr);
#ifdef Q_OS_WIN
    SetConsoleOutputCP(m_windowsCodePage); // The console outlives the program.
#endif
}

} // namespace hilo
