#include "lcr/setup.h"

#include "common/app.h"
#include "common/args.h"

const char *const rule_names[RULE_COUNT] = {"clockwise", "wild", "dot-out"};

static int starting_chips(void)
{
    return args_int("chips", 1, LCR_MAX_CHIPS, LCR_STARTING_CHIPS);
}

void setup_check_options(void)
{
    starting_chips();
    args_refuse_with("load", "names chips clockwise wild dot-out");
}

unsigned setup_rules(void)
{
    unsigned rules = 0;
    for (int bit = 0; bit < RULE_COUNT; bit++)
        rules |= args_text(rule_names[bit]) ? 1U << bit : 0;
    return rules;
}

bool setup_apply_rules(lcr_game *game)
{
    const boardgames_status status = lcr_game_set_rules(game, setup_rules());
    if (status == BOARDGAMES_ERR_LIMIT)
        return app_error("--wild takes at most %d players and %d chips in all",
                         LCR_WILD_MAX_PLAYERS, LCR_WILD_MAX_CHIPS);
    return app_check(status, "set the rules");
}

bool setup_apply(lcr_game *game)
{
    const int chips = starting_chips();
    for (int seat = 0; seat < lcr_game_player_count(game); seat++)
        if (!app_check(lcr_game_set_chips(game, seat, chips), "hand out the chips"))
            return false;
    return setup_apply_rules(game);
}
