// Linked into C and C++ programs that count on fflush(stdin) or its like to throw away the rest of
// the line, as it does on Windows. It is C and C++ alike.

#ifdef __linux__
#include <stdio.h>
#include <stdio_ext.h>

int fflush(FILE *file)
{
    if (file != stdin)
        return fflush_unlocked(file);
    __fpurge(file);
    return 0;
}

void rewind(FILE *file)
{
    if (file == stdin)
        __fpurge(file);
    else
        fseek(file, 0, SEEK_SET);
    clearerr(file);
}

void setbuf(FILE *file, char *buffer)
{
    if (file == stdin)
        __fpurge(file);
    else
        setvbuf(file, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}
#endif
