/* Shows that time and memory grow no faster than the log or the save. */
#include "bench.h"

#include <boardgames/boardgames.h>

#include "core/platform.h"

#include <stdio.h>
#include <stdlib.h>

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "w");
    require(file != NULL, path);
    return file;
}

static void log_a_game(int players)
{
    FILE *names = create("bench-names.txt");
    for (int seat = 0; seat < players; seat++)
        fprintf(names, "P%07d\n", seat);
    require(fclose(names) == 0, "the names");

    const run game = run_program(LCR, "--names bench-names.txt --output - --seed 1");
    printf("LCR, %7d players: a log of %6.1f MB in %5.2f s, %3.0f ns a line; %4.1f MiB\n", players,
           (double)game.output_bytes / 1e6, game.seconds,
           1e9 * game.seconds / (double)game.output_lines, game.peak_mib);
    remove("bench-names.txt");
}

static void reload_mancala(int moves)
{
    FILE *save = create("bench-save.txt");
    fprintf(save, "boardgames mancala 1\nbuckets 3\nboard 0 1 0\nmoves %d\n", moves);
    for (int i = 0; i < moves; i++)
        fputs("1\n", save);
    fputs("end\n", save);
    FILE *commands = create("bench-commands.txt");
    fputs("save -\nquit\n", commands);
    require(fclose(save) == 0 && fclose(commands) == 0, "the save");

    const run game = run_program(MANCALA, "--load bench-save.txt <bench-commands.txt");
    printf("Mancala, %7d moves: loaded and saved in %.3f s, %3.0f ns a move; %4.1f MiB\n", moves,
           game.seconds, 1e9 * game.seconds / moves, game.peak_mib);
    remove("bench-save.txt");
    remove("bench-commands.txt");
}

static void reload_lcr(int players)
{
    lcr_game *game = NULL;
    lcr_game *loaded = NULL;
    lcr_game_new(&game);
    for (int seat = 0; seat < players; seat++)
        require(lcr_game_add_player(game, "P0000000") == BOARDGAMES_OK, "a player");

    const double started = boardgames_now();
    const size_t size = lcr_game_save(game, NULL, 0) + 1;
    char *save = malloc(size);
    require(lcr_game_load(&loaded, save, lcr_game_save(game, save, size)) == BOARDGAMES_OK,
            "a load");
    const double seconds = boardgames_now() - started;
    printf("LCR, %7d players: saved and loaded in %.3f s, %3.0f ns a player\n", players, seconds,
           1e9 * seconds / players);
    free(save);
    lcr_game_free(loaded);
    lcr_game_free(game);
}

static bool count_visit(void *context, const lcr_game *game)
{
    (void)game;
    ++*(int *)context;
    return true;
}

/* Three players pass their chips round for as long as is wanted, and rob each other. */
static lcr_match *long_match(int rolls)
{
    lcr_game *game = NULL;
    boardgames_rng *rng = NULL;
    lcr_match *match = NULL;
    bool failed = lcr_game_new(&game) || lcr_game_set_rules(game, LCR_RULE_WILD);
    for (int seat = 0; seat < 3; seat++)
        failed = failed || lcr_game_add_player(game, "P") || lcr_game_set_chips(game, seat, 9);
    failed = failed || boardgames_rng_new(&rng, 1) || lcr_match_new(&match, game, rng);
    for (int roll = 0; roll < rolls; roll++)
        failed = failed || lcr_match_roll(match, "LRW") || lcr_match_rob(match, (roll + 1) % 3);
    require(!failed, "a long match");
    boardgames_rng_free(rng);
    lcr_game_free(game);
    return match;
}

static void reload_match(int rolls)
{
    const double started = boardgames_now();
    lcr_match *match = long_match(rolls);
    const double played = boardgames_now();

    const size_t size = lcr_match_save_history(match, NULL, 0) + 1;
    char *save = malloc(size);
    const size_t length = lcr_match_save_history(match, save, size);
    const double saved = boardgames_now();

    lcr_match *copy = NULL;
    require(lcr_match_load(&copy, save, length) == BOARDGAMES_OK, "a load");
    const double loaded = boardgames_now();

    int visits = 0;
    require(lcr_match_replay(copy, count_visit, &visits) == BOARDGAMES_OK && visits == rolls + 1,
            "a replay");
    const double replayed = boardgames_now();

    const double to_ns_a_roll = 1e9 / rolls;
    printf("A match of %7d rolls, in ns a roll: played %3.0f, saved %3.0f, loaded %3.0f, "
           "replayed %3.0f\n",
           rolls, (played - started) * to_ns_a_roll, (saved - played) * to_ns_a_roll,
           (loaded - saved) * to_ns_a_roll, (replayed - loaded) * to_ns_a_roll);
    free(save);
    lcr_match_free(copy);
    lcr_match_free(match);
}

void bench_scale(void)
{
    void (*const jobs[])(int size) = {log_a_game, reload_mancala, reload_lcr, reload_match};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        for (int size = 10000; size <= 1000000; size *= 10)
            jobs[i](size);
}
