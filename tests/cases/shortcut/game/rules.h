#include "app/wording.h"
