/* The options that every command has, for the players, their chips, the rules and the seed. */
#ifndef APPS_LCR_SETUP_H
#define APPS_LCR_SETUP_H

#include "common/args.h"

#include <boardgames/lcr.h>

/* By the bits of lcr_rule. */
enum { RULE_COUNT = 3 };
extern const char *const rule_names[RULE_COUNT];

enum {
    SETUP_SEED,
    SETUP_NAMES,
    SETUP_CHIPS,
    SETUP_RULES,
    SETUP_OPTION_COUNT = SETUP_RULES + RULE_COUNT
};

typedef struct game_setup {
    const char *names; /* the file, or NULL */
    int chips;
    unsigned rules;
} game_setup;

void setup_list_options(arg_option options[SETUP_OPTION_COUNT]);
game_setup setup_read_options(const arg_option options[SETUP_OPTION_COUNT]);
/* A save settles all but the seed. */
void setup_refuse_with_load(const arg_option options[SETUP_OPTION_COUNT], const arg_option *load);

/* These report their own errors. The second hands out the chips first. */
bool setup_apply_rules(lcr_game *game, unsigned rules);
bool setup_apply(lcr_game *game, const game_setup *setup);

#endif
