// Linked into C and C++ programs. Their time() starts where HiLo says and moves on at each call, so
// that srand(time(0)) gives every run its own secret. It is C and C++ alike.

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

static long long tick(void)
{
    static long long now;
    const char *start = getenv("HILO_CLOCK");
    return now = now ? now + 1 : atoll(start ? start : "1");
}

#ifdef _WIN32
long long _time64(long long *out)
{
    const long long now = tick();
    if (out)
        *out = now;
    return now;
}
long long (*__imp__time64)(long long *) = _time64;

// abort() would end with status 3, as exit(3) does. This one is Windows' own for it.
static void crash(int number)
{
    (void)number;
    _exit((int)0xC0000409);
}

__attribute__((constructor)) static void prepare(void)
{
    setvbuf(stdout, 0, _IONBF, 0);
    signal(SIGABRT, crash);
}
#else
// Weak, since the program may have something of its own by this name.
__attribute__((weak)) long time(long *out)
{
    const long now = tick();
    if (out)
        *out = now;
    return now;
}
#endif

#ifdef __cplusplus
}
#endif
