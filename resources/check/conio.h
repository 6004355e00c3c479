// Stands in for the header with which programs on Windows read a single key.
#pragma once

#include <stdio.h>

// HiLo types whole lines, so the key is a line's first character. As on Windows, it comes from the
// keyboard, and not from what scanf() has left over.
static int hilo_key(void)
{
    char line[256] = "\n";
    FILE *keyboard = fopen("/dev/tty", "r");
    fflush(stdout);
    if (keyboard) {
        fgets(line, sizeof line, keyboard);
        fclose(keyboard);
    }
    return line[0] == '\n' ? '\r' : line[0];
}

#define getch hilo_key
#define getche hilo_key
#define _getch hilo_key
#define _getche hilo_key
