#include "console/rawstreams.h"

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace hilo {

#ifdef Q_OS_WIN
namespace {

// The console outlives the program, so it gets these back, after Ctrl+C too.
const UINT inputCodePage = GetConsoleCP();
const UINT outputCodePage = GetConsoleOutputCP();

BOOL WINAPI restoreCodePages(DWORD /*event*/)
{
    SetConsoleCP(inputCodePage);
    SetConsoleOutputCP(outputCodePage);
    return FALSE; // The program ends as it would have.
}

} // namespace
#endif

RawStreams::RawStreams()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleCtrlHandler(restoreCodePages, TRUE);
    SetConsoleCP(CP_UTF8);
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
    restoreCodePages(0);
#endif
}

} // namespace hilo
