/* Plays LCR Wild, where a bot robs whoever leaves it the best odds. */
#include <boardgames/boardgames.h>

#include <stdio.h>

enum { PLAYERS = 4, BOT = 0, GAMES_FOR_EACH_CHOICE = 100000 };

static int best_victim(const lcr_match *match)
{
    double chances[PLAYERS];
    int best = lcr_match_usual_victim(match);
    if (lcr_odds_rate_victims(chances, PLAYERS, match, GAMES_FOR_EACH_CHOICE, 1, NULL))
        return best;
    for (int seat = 0; seat < PLAYERS; seat++)
        if (chances[seat] > chances[best]) /* false for NaN, a seat that it cannot rob */
            best = seat;
    printf("The bot robs %s, for a chance of %.1f%%\n",
           lcr_game_player_name(lcr_match_game(match), best), 100 * chances[best]);
    return best;
}

int main(void)
{
    const char *const names[PLAYERS] = {"The bot", "Ann", "Bo", "Cy"};
    lcr_game *game = NULL;
    lcr_match *match = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    bool failed = lcr_game_new(&game) || lcr_game_set_rules(game, LCR_RULE_WILD);
    for (int seat = 0; seat < PLAYERS; seat++)
        failed = failed || lcr_game_add_player(game, names[seat]);
    failed = failed || lcr_match_new(&match, game, NULL);

    const lcr_game *played = lcr_match_game(match);
    while (lcr_match_roll(match, NULL) == BOARDGAMES_OK)
        for (int usual; (usual = lcr_match_usual_victim(match)) >= 0;)
            lcr_match_rob(match, lcr_game_last_seat(played) == BOT ? best_victim(match) : usual);
    if (lcr_game_is_over(played))
        printf("%s wins\n", names[lcr_game_winner(played)]);

    lcr_match_free(match);
    lcr_game_free(game);
    return failed;
}
