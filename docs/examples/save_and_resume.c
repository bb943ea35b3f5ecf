/* Keeps a match in a file, which `lcr play --load` can open too. */
#include <boardgames/boardgames.h>

#include <stdio.h>

/* Enough for a short game. For any game, measure with lcr_match_save_history(match, NULL, 0). */
enum { FILE_SIZE = 4096 };

static bool save(const char *path, const lcr_match *match)
{
    char text[FILE_SIZE];
    if (lcr_match_save_history(match, text, sizeof text) >= sizeof text)
        return false;
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool is_written = fputs(text, file) >= 0;
    return fclose(file) == 0 && is_written;
}

static bool load(const char *path, lcr_match **match)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char text[FILE_SIZE];
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    return lcr_match_load(match, text, length) == BOARDGAMES_OK;
}

static uint64_t turns_to_finish(lcr_match *match)
{
    while (lcr_match_roll(match, NULL) == BOARDGAMES_OK)
        continue;
    return lcr_game_turn_count(lcr_match_game(match));
}

int main(void)
{
    lcr_game *game = NULL;
    lcr_match *match = NULL;
    lcr_match *resumed = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    const bool failed = lcr_game_new(&game) || lcr_game_add_player(game, "Ann") ||
                        lcr_game_add_player(game, "Bo") || lcr_match_new(&match, game, NULL) ||
                        lcr_match_roll(match, NULL) || !save("example-save.txt", match) ||
                        !load("example-save.txt", &resumed);
    if (!failed && turns_to_finish(match) == turns_to_finish(resumed))
        puts("Both end the same way.");

    lcr_match_free(resumed);
    lcr_match_free(match);
    lcr_game_free(game);
    return failed;
}
