// Ends a program that was built with MinGW. The linker sends the calls of exit() here.
//
// Windows' usual exit kills the other threads, and then lets each DLL tidy up. A thread that is
// just ending may hold a lock of MinGW's runtime, for which libstdc++ then waits for ever.

#include <process.h>
#include <windows.h>

extern "C" void __wrap_exit(int status)
{
    _cexit(); // Destroys the program's static objects, and flushes its streams.
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
