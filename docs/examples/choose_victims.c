/* Plays LCR Wild, where every Wild robs the poorest opponent instead of the richest. */
#include <boardgames/boardgames.h>

#include <stdio.h>

static int poorest_victim(const lcr_match *match)
{
    int victim = lcr_match_usual_victim(match);
    for (int seat = 0; seat < lcr_game_player_count(lcr_match_game(match)); seat++)
        if (lcr_match_can_rob(match, seat) &&
            lcr_match_chips(match, seat) < lcr_match_chips(match, victim))
            victim = seat;
    return victim;
}

static void play(lcr_match *match)
{
    const lcr_game *game = lcr_match_game(match);
    char line[3 * LCR_MAX_NAME_BYTES + 128];
    while (lcr_match_roll(match, NULL) == BOARDGAMES_OK) {
        while (lcr_match_usual_victim(match) >= 0)
            lcr_match_rob(match, poorest_victim(match));
        lcr_game_format_turn(game, line, sizeof line);
        fputs(line, stdout);
    }
    lcr_game_format_result(game, line, sizeof line);
    fputs(line, stdout);
}

int main(void)
{
    lcr_game *game = NULL;
    lcr_match *match = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    const bool failed = lcr_game_new(&game) || lcr_game_set_rules(game, LCR_RULE_WILD) ||
                        lcr_game_add_player(game, "Ann") || lcr_game_add_player(game, "Bo") ||
                        lcr_game_add_player(game, "Cy") || lcr_match_new(&match, game, NULL);
    if (!failed)
        play(match);

    lcr_match_free(match);
    lcr_game_free(game);
    return failed;
}
