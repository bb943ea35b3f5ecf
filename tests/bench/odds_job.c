/*
 * Usage: odds_job PLAYERS RULES GAMES
 *
 * Simulates a new game, and prints the processor time and the wins of the first seat. It keeps to
 * the API of release 1.2, so it builds against that too.
 */
#include <boardgames/boardgames.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv)
{
    lcr_game *game = NULL;
    lcr_odds *odds = NULL;
    if (argc != 4 || lcr_game_new(&game) != BOARDGAMES_OK)
        return EXIT_FAILURE;
    for (long players = strtol(argv[1], NULL, 10); players > 0; players--)
        lcr_game_add_player(game, "player");
    lcr_game_set_rules(game, (unsigned)strtoul(argv[2], NULL, 10));

    const clock_t started = clock();
    const boardgames_status status =
        lcr_odds_simulate(&odds, game, strtoull(argv[3], NULL, 10), 1, NULL);
    printf("{\"seconds\": %.6f, \"wins\": %" PRIu64 "}\n",
           (double)(clock() - started) / CLOCKS_PER_SEC, lcr_odds_wins(odds, 0));
    lcr_odds_free(odds);
    lcr_game_free(game);
    return status == BOARDGAMES_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
