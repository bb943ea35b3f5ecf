/* The options that every command has, for the players, their chips, the rules and the seed. */
#ifndef APPS_LCR_SETUP_H
#define APPS_LCR_SETUP_H

#include <boardgames/lcr.h>

#define SETUP_OPTIONS "seed= names= chips= clockwise wild dot-out"

/* By the bits of lcr_rule. */
enum { RULE_COUNT = 3 };
extern const char *const rule_names[RULE_COUNT];

/* Finds their faults before anyone is asked anything. */
void setup_check_options(void);
unsigned setup_rules(void);

/* These report their own errors. The second hands out the chips first. */
bool setup_apply_rules(lcr_game *game);
bool setup_apply(lcr_game *game);

#endif
