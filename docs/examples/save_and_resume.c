/* Keeps a game and its generator in one file, which `lcr play --load` can open too. */
#include <boardgames/boardgames.h>

#include <stdio.h>
#include <string.h>

/* Enough for a few players. For any number, measure first with lcr_game_save(game, NULL, 0). */
enum { FILE_SIZE = 4096 };

/* The generator's save, and then the game's. */
static bool save(const char *path, const lcr_game *game, const boardgames_rng *rng)
{
    char text[FILE_SIZE];
    size_t length = boardgames_rng_save(rng, text, sizeof text);
    length += lcr_game_save(game, text + length, sizeof text - length);
    FILE *file = length < sizeof text ? fopen(path, "wb") : NULL;
    if (!file)
        return false;
    const bool is_written = fputs(text, file) >= 0;
    return fclose(file) == 0 && is_written;
}

/* A loader takes exactly one save, so cut the text after the first line that says "end". */
static bool load(const char *path, lcr_game **game, boardgames_rng **rng)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char text[FILE_SIZE] = "";
    const size_t length = fread(text, 1, sizeof text - 1, file);
    fclose(file);

    const char *last_line = strstr(text, "\nend");
    const size_t cut = last_line ? (size_t)(last_line - text) + strlen("\nend\n") : 0;
    return cut < length && boardgames_rng_load(rng, text, cut) == BOARDGAMES_OK &&
           lcr_game_load(game, text + cut, length - cut) == BOARDGAMES_OK;
}

static uint64_t turns_to_finish(lcr_game *game, boardgames_rng *rng)
{
    while (lcr_game_take_turn(game, rng) == BOARDGAMES_OK)
        continue;
    return lcr_game_turn_count(game);
}

int main(void)
{
    lcr_game *game = NULL;
    lcr_game *resumed = NULL;
    boardgames_rng *rng = NULL;
    boardgames_rng *resumed_rng = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    const bool failed = boardgames_rng_new(&rng, 7) || lcr_game_new(&game) ||
                        lcr_game_add_player(game, "Ann") || lcr_game_add_player(game, "Bo") ||
                        lcr_game_take_turn(game, rng) || !save("example-save.txt", game, rng) ||
                        !load("example-save.txt", &resumed, &resumed_rng);
    if (!failed && turns_to_finish(game, rng) == turns_to_finish(resumed, resumed_rng) &&
        lcr_game_winner(game) == lcr_game_winner(resumed))
        puts("Both end the same way.");

    lcr_game_free(game);
    lcr_game_free(resumed);
    boardgames_rng_free(rng);
    boardgames_rng_free(resumed_rng);
    return failed;
}
