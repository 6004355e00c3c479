// Read before a C or C++ program that did not compile as it is. It declares what the student's
// compiler may have let pass without an #include.

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include <algorithm>
#include <ctime>
#include <limits>
#include <string>
#endif

#ifndef _WIN32
#ifdef __cplusplus
extern "C" char *gets(char *line);
#else
char *gets(char *line);
#endif
#define printf_s printf
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#endif
