#include "lcr/setup.h"

#include "common/app.h"

const char *const rule_names[RULE_COUNT] = {"clockwise", "wild", "dot-out"};

void setup_list_options(arg_option options[SETUP_OPTION_COUNT])
{
    options[SETUP_SEED].name = "seed";
    options[SETUP_NAMES].name = "names";
    options[SETUP_CHIPS].name = "chips";
    for (int bit = 0; bit < RULE_COUNT; bit++)
        options[SETUP_RULES + bit] = (arg_option){.name = rule_names[bit], .is_flag = true};
}

game_setup setup_read_options(const arg_option options[SETUP_OPTION_COUNT])
{
    game_setup setup = {
        .names = options[SETUP_NAMES].text,
        .chips = args_int(&options[SETUP_CHIPS], 1, LCR_MAX_CHIPS, LCR_STARTING_CHIPS),
    };
    for (int bit = 0; bit < RULE_COUNT; bit++)
        setup.rules |= options[SETUP_RULES + bit].text ? 1U << bit : 0;
    return setup;
}

void setup_refuse_with_load(const arg_option options[SETUP_OPTION_COUNT], const arg_option *load)
{
    for (int i = SETUP_NAMES; i < SETUP_OPTION_COUNT; i++)
        args_refuse_both(&options[i], load);
}

bool setup_apply_rules(lcr_game *game, unsigned rules)
{
    const boardgames_status status = lcr_game_set_rules(game, rules);
    if (status == BOARDGAMES_ERR_LIMIT)
        return app_error("--wild takes at most %d players and %d chips in all",
                         LCR_WILD_MAX_PLAYERS, LCR_WILD_MAX_CHIPS);
    return app_check(status, "set the rules");
}

bool setup_apply(lcr_game *game, const game_setup *setup)
{
    for (int seat = 0; seat < lcr_game_player_count(game); seat++)
        if (!app_check(lcr_game_set_chips(game, seat, setup->chips), "hand out the chips"))
            return false;
    return setup_apply_rules(game, setup->rules);
}
