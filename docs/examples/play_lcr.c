/* Plays a game of LCR and prints its log. */
#include <boardgames/boardgames.h>

#include <stdio.h>

int main(void)
{
    const char *const names[] = {"Bill", "Bob", "Barb", "Sue", "Harry", "Larry"};
    boardgames_rng *rng = NULL;
    lcr_game *game = NULL;
    boardgames_status status = boardgames_rng_new(&rng, 1);
    if (status == BOARDGAMES_OK)
        status = lcr_game_new(&game);
    for (int i = 0; status == BOARDGAMES_OK && i < 6; i++)
        status = lcr_game_add_player(game, names[i]);

    char line[LCR_MAX_NAME_BYTES + 128];
    while (status == BOARDGAMES_OK && !lcr_game_is_over(game)) {
        status = lcr_game_take_turn(game, rng);
        lcr_game_format_turn(game, line, sizeof line);
        fputs(line, stdout);
    }
    lcr_game_format_result(game, line, sizeof line);
    fputs(line, stdout);

    if (status != BOARDGAMES_OK)
        fprintf(stderr, "%s\n", boardgames_status_message(status));
    lcr_game_free(game);
    boardgames_rng_free(rng);
    return status != BOARDGAMES_OK;
}
