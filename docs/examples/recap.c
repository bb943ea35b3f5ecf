/* Tells who was luckiest in a match. A roll's luck is what it changed in the roller's chance. */
#include <boardgames/boardgames.h>

#include <stdio.h>

enum { PLAYERS = 4 };

typedef struct recap {
    double chances[PLAYERS]; /* before the turn that is shown next */
    double luck[PLAYERS];
} recap;

static bool weigh_turn(void *context, const lcr_game *game)
{
    recap *so_far = context;
    lcr_odds *odds = NULL;
    if (lcr_odds_compute(&odds, game, 1, NULL) != BOARDGAMES_OK)
        return false;

    /* A match of a new game starts with no last turn. A turn without dice changes no chance. */
    const int roller = lcr_game_last_seat(game);
    if (roller >= 0)
        so_far->luck[roller] += lcr_odds_win(odds, roller) - so_far->chances[roller];
    for (int seat = 0; seat < PLAYERS; seat++)
        so_far->chances[seat] = lcr_odds_win(odds, seat);
    lcr_odds_free(odds);
    return true;
}

static boardgames_status print_recap(const lcr_match *match)
{
    recap whole = {{0}, {0}};
    const boardgames_status status = lcr_match_replay(match, weigh_turn, &whole);
    if (status != BOARDGAMES_OK)
        return status;

    const lcr_game *game = lcr_match_game(match);
    int luckiest = 0;
    for (int seat = 0; seat < PLAYERS; seat++) {
        printf("%s: %+.0f points\n", lcr_game_player_name(game, seat), 100 * whole.luck[seat]);
        if (whole.luck[seat] > whole.luck[luckiest])
            luckiest = seat;
    }
    printf("%s won, and %s rolled luckiest.\n", lcr_game_player_name(game, lcr_game_winner(game)),
           lcr_game_player_name(game, luckiest));
    return BOARDGAMES_OK;
}

int main(void)
{
    const char *const names[PLAYERS] = {"Ann", "Bo", "Cy", "Di"};
    lcr_game *game = NULL;
    lcr_match *match = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    bool failed = lcr_game_new(&game);
    for (int seat = 0; seat < PLAYERS; seat++)
        failed = failed || lcr_game_add_player(game, names[seat]);
    failed = failed || lcr_match_new(&match, game, NULL);
    while (!failed && !lcr_match_is_over(match))
        failed = lcr_match_roll(match, NULL);
    failed = failed || print_recap(match);

    lcr_match_free(match);
    lcr_game_free(game);
    return failed;
}
