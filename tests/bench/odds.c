#include "bench.h"

#include "core/platform.h"
#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/plain.h"
#include "lcr/odds/simulator/simulate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Goes behind the public call, which always takes the widest vectors. */
static double seconds_per_game(const lcr_game *game, uint64_t games, lcr_batch_player player)
{
    const lcr_position position = lcr_position_of(game);
    lcr_odds *odds = calloc(1, sizeof *odds + (size_t)position.players * sizeof *odds->seats);
    require(odds != NULL, "memory");
    odds->players = position.players;
    boardgames_job job;
    boardgames_job_start(&job, NULL);
    require(lcr_simulate(odds, &position, games, 1, player, &job) == BOARDGAMES_OK, "a simulation");
    lcr_odds_free(odds);
    return (boardgames_now() - job.started) / (double)games;
}

/* `effort` is the games to play for each of the baseline's, which are all standard. */
static void compare_with_baseline(const lcr_game *game, const char *label, lcr_batch_player player,
                                  double effort)
{
    const int players = lcr_game_player_count(game);
    const int baseline_games = 800000 / players;
    double seconds[REPEATS];
    double ratio[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        const run baseline = run_program(LCR_BASELINE, "%d %d", players, baseline_games);
        seconds[i] = seconds_per_game(game, (uint64_t)(baseline_games * effort), player);
        ratio[i] = baseline.seconds / baseline_games / seconds[i];
    }
    printf("Simulating %3d players, %-8s: %9.0f games a second, %5.2f times the baseline\n",
           players, label, 1 / median(seconds), median(ratio));
}

static void simulate_against_baseline(int players)
{
    lcr_game *game = NULL;
    lcr_game_new(&game);
    for (int seat = 0; seat < players; seat++)
        require(lcr_game_add_player(game, "player") == BOARDGAMES_OK, "a player");

    for (int bits = 512; bits >= 128; bits /= 2) {
        char label[24];
        snprintf(label, sizeof label, "%d bits", bits);
        if (lcr_lanes_of_width(bits))
            compare_with_baseline(game, label, lcr_lanes_of_width(bits), bits / 16.0);
    }
    require(lcr_game_set_rules(game, LCR_RULE_WILD) == BOARDGAMES_OK, "Wild");
    compare_with_baseline(game, "Wild", lcr_plain_play, 0.25);
    require(lcr_game_set_rules(game, LCR_RULE_DOT_OUT) == BOARDGAMES_OK, "dot-out");
    compare_with_baseline(game, "dot-out", lcr_plain_play, 0.25);
    lcr_game_free(game);
}

static void exact_against_baseline(void)
{
    double seconds[REPEATS];
    double ratio[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        seconds[i] = run_program(LCR, "odds --players 6 --exact --threads 1").seconds;
        ratio[i] = seconds[i] / run_program(LCR_BASELINE, "6 150000").seconds;
    }
    printf("Exact, 6 players: %.2f s, %.2f of the time of 150,000 baseline games\n",
           median(seconds), median(ratio));
}

/* The rows that are too slow for the tests. */
static void exact_large_tables(void)
{
    FILE *file = fopen(TEST_DATA "/lcr/odds.tsv", "r");
    require(file != NULL, "the known odds");
    for (char row[256]; fgets(row, sizeof row, file);) {
        char *known = strchr(row, '\t');
        *known = '\0';
        const int players = (int)(strlen(row) + 1) / 2;
        if (players < 7)
            continue;
        run ours = run_program(LCR, "odds --position %s --exact --threads 1 --json", row);
        char *found = strchr(strstr(ours.output, "\"win\""), '[');
        for (int seat = 0; seat < players; seat++)
            require(fabs(strtod(found + 1, &found) - strtod(known + 1, &known)) <= 1e-9, row);
        require(fabs(json_number(&ours, "mean_rolls") - strtod(known, NULL)) <= 1e-7, row);
        printf("Exact, %d players: %.1f s and %.0f MiB, equal to the known odds\n", players,
               ours.seconds, ours.peak_mib);
    }
    fclose(file);
}

void bench_odds(void)
{
    simulate_against_baseline(4);
    simulate_against_baseline(10);
    simulate_against_baseline(100);
    print_two_core_gain("Simulating 4 players", LCR, "odds --players 4 --games 50000000");
    print_two_core_gain("Simulating Wild with dot-out", LCR,
                        "odds --players 4 --wild --dot-out --games 1000000");
    exact_against_baseline();
    exact_large_tables();
}
