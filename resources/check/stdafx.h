// Stands in for the headers that Visual Studio puts into a new project.
#pragma once

#include <stdio.h>

#ifndef _tmain
#define _tmain main
#define _TCHAR char
#endif
