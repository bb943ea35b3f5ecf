#ifndef APPS_MANCALA_SOLVE_H
#define APPS_MANCALA_SOLVE_H

#include <stdbool.h>

bool solve_command(void);

#endif
