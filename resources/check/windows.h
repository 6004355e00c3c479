// Stands in for the part of Windows that console games use for their looks. None of it changes what
// a game says, so none of it does anything.

#include <stdlib.h>
#include <string.h>

#ifndef HILO_WINDOWS_H
#define HILO_WINDOWS_H

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;

enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

#define Beep(pitch, milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleTitleA(title) ((void)0)
#define Sleep(milliseconds) ((void)0)

#endif
