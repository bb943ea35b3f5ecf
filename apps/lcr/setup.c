#include "lcr/setup.h"

#include "console/saves.h"
#include "lcr/players.h"

#include <stdlib.h>

const char game_help[] =
    "A new game, for any command:\n"
    "  --names FILE     read the players from a list or a .csv; - is standard input\n"
    "  --column TEXT    read that file as a sheet, with TEXT above the names\n"
    "  --chips N        start each player with N chips (default 3)\n"
    "  --clockwise      L passes to the next player, and R to the previous\n"
    "  --wild           a W on each die robs a player, and three take the pot\n"
    "  --dot-out        the last player with chips must roll and keep them all\n";

void game_add_options(option_table *table, game_options *chosen)
{
    *chosen = (game_options){.chips = LCR_STARTING_CHIPS};
    option_add_text(table, "names", &chosen->names_path);
    option_add_text(table, "column", &chosen->column);
    option_add_int(table, "chips", &chosen->chips, 1, LCR_MAX_CHIPS);
    option_add_flag(table, "clockwise", &chosen->clockwise);
    option_add_flag(table, "wild", &chosen->wild);
    option_add_flag(table, "dot-out", &chosen->dot_out);
}

void game_check_options(const game_options *chosen)
{
    if (chosen->column && !chosen->names_path)
        fail_usage("--column needs --names FILE, or --names - for standard input");
    if (chosen->column && !*chosen->column)
        fail_usage("--column needs the text of a heading");
}

void game_refuse_options_with_load(const option_table *table)
{
    options_refuse_together(table, "load", "names");
    options_refuse_together(table, "load", "chips");
    options_refuse_together(table, "load", "clockwise");
    options_refuse_together(table, "load", "wild");
    options_refuse_together(table, "load", "dot-out");
}

unsigned game_rules(const game_options *chosen)
{
    unsigned rules = 0;
    if (chosen->clockwise)
        rules |= LCR_RULE_CLOCKWISE;
    if (chosen->wild)
        rules |= LCR_RULE_WILD;
    if (chosen->dot_out)
        rules |= LCR_RULE_DOT_OUT;
    return rules;
}

lcr_game *game_new(const game_options *chosen)
{
    /* Nobody should be asked for names if not even two of them could be seated. */
    if (chosen->wild && 2 * chosen->chips > LCR_WILD_MAX_CHIPS) {
        complain_of_wild_limits(NO_PLACE);
        exit(EXIT_FAILURE);
    }
    lcr_game *game = NULL;
    must_succeed(lcr_game_new(&game), "start a game");
    must_succeed(lcr_game_set_rules(game, game_rules(chosen)), "start a game");
    return game;
}

lcr_match *match_load(const char *path)
{
    const buffer text = save_read(path, AN_LCR_SAVE);
    lcr_match *match = NULL;
    save_must_load(path, text, lcr_match_load(&match, text.bytes, text.length));
    return match;
}
