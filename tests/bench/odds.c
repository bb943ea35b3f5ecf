#include "bench.h"

#include "core/platform.h"
#include "lcr/odds/simulator/lanes.h"
#include "lcr/odds/simulator/simulate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef OTHER_ODDS_JOB
#define OTHER_ODDS_JOB ""
#endif

static lcr_game *table_of(int players, unsigned rules)
{
    lcr_game *game = NULL;
    require(lcr_game_new(&game) == BOARDGAMES_OK, "a game");
    for (int seat = 0; seat < players; seat++)
        require(lcr_game_add_player(game, "player") == BOARDGAMES_OK, "a player");
    require(lcr_game_set_rules(game, rules) == BOARDGAMES_OK, "the rules");
    return game;
}

/* Goes behind the public call, which always takes the widest vectors. 0 bits is for none. */
static double seconds_per_game(const lcr_position *position, int vector_bits)
{
    const lcr_batch_player one_by_one =
        position->rules ? lcr_reference_play : lcr_quick_standard_play;
    const lcr_batch_player player =
        vector_bits ? lcr_lanes_kernel(position, vector_bits) : one_by_one;
    const uint64_t games =
        lcr_estimate_games(position, vector_bits ? vector_bits / 1500.0 : 0.1, vector_bits > 0);
    lcr_odds *odds = lcr_odds_new(position);
    require(odds != NULL, "memory");
    boardgames_job job;
    boardgames_job_start(&job, &(boardgames_options){.memory_limit = SIZE_MAX, .threads = 1});
    require(lcr_simulate(&odds, position, 1, games, 1, player, &job) == BOARDGAMES_OK,
            "a simulation");
    lcr_odds_free(odds);
    return (boardgames_now() - job.started) / (double)games;
}

/* The baseline always plays the standard game. */
static void simulate_against_baseline(int players, unsigned rules, const char *label)
{
    enum { WIDTHS = 4 };
    static const int widths[WIDTHS] = {512, 256, 128, 0};
    int widest = 0;
    while (widths[widest] > lcr_lanes_widest_bits())
        widest++;

    lcr_game *game = table_of(players, rules);
    const lcr_position position = lcr_position_of(game);
    const int baseline_games = 800000 / players;
    double seconds[WIDTHS][REPEATS];
    double ratio[WIDTHS][REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        const run baseline = run_program(LCR_BASELINE, "%d %d", players, baseline_games);
        for (int width = widest; width < WIDTHS; width++) {
            seconds[width][i] = seconds_per_game(&position, widths[width]);
            ratio[width][i] = baseline.seconds / baseline_games / seconds[width][i];
        }
    }
    for (int width = widest; width < WIDTHS; width++)
        printf("Simulating %3d players, %-8s, %3d-bit vectors: %9.0f games a second, %5.2f times "
               "the baseline\n",
               players, label, widths[width], 1 / median(seconds[width]), median(ratio[width]));
    lcr_game_free(game);
}

static void simulate_against_other_build(int players, unsigned rules, const char *label)
{
    lcr_game *game = table_of(players, rules);
    const lcr_position position = lcr_position_of(game);
    const double games = (double)lcr_estimate_games(&position, 1, true);
    double ratio[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        const run ours = run_program(ODDS_JOB, "%d %u %.0f", players, rules, games);
        const run other = run_program(OTHER_ODDS_JOB, "%d %u %.0f", players, rules, games);
        require(json_number(&ours, "wins") == json_number(&other, "wins"), "the same counts");
        ratio[i] = json_number(&other, "seconds") / json_number(&ours, "seconds");
    }
    printf("Simulating %3d players, %-8s: %.2f times as fast as the other build\n", players, label,
           median(ratio));
    lcr_game_free(game);
}

static void simulate(int players, unsigned rules, const char *label)
{
    simulate_against_baseline(players, rules, label);
    if (OTHER_ODDS_JOB[0] != '\0')
        simulate_against_other_build(players, rules, label);
}

static void compute_over_seeds(int players, unsigned rules, const char *label, double time_limit)
{
    enum { SEEDS = 25 };
    lcr_game *game = table_of(players, rules);
    boardgames_options *options = NULL;
    require(boardgames_options_new(&options) == BOARDGAMES_OK &&
                boardgames_options_set_time_limit(options, time_limit) == BOARDGAMES_OK,
            "options");
    double seconds[SEEDS];
    double games = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        lcr_odds *odds = NULL;
        const double started = boardgames_now();
        lcr_odds_compute(&odds, game, (uint64_t)seed, options); /* a busy machine may give none */
        seconds[seed] = boardgames_now() - started;
        games = fmax(games, (double)lcr_odds_games(odds));
        lcr_odds_free(odds);
    }
    require(games > 0, "computed odds");
    sort(seconds, SEEDS);
    printf("Computing %d players, %s: %.0f games in a median of %.4f s, and at most %.4f s in %d "
           "seeds\n",
           players, label, games, seconds[SEEDS / 2], seconds[SEEDS - 1], SEEDS);
    boardgames_options_free(options);
    lcr_game_free(game);
}

/* Robs the best rated seat. Gives its lead over the usual one, by fresh games so as not to flatter
 * it. */
static double rob_best(lcr_match *match, uint64_t seed)
{
    enum { GAMES = 16000 };
    double chances[LCR_WILD_MAX_PLAYERS];
    const int players = lcr_game_player_count(lcr_match_game(match));
    const int usual = lcr_match_usual_victim(match);
    int best = usual;
    require(lcr_odds_rate_victims(chances, players, match, GAMES, 2 * seed, NULL) == BOARDGAMES_OK,
            "ratings");
    for (int seat = 0; seat < players; seat++)
        best = chances[seat] > chances[best] ? seat : best;
    if (best != usual)
        require(lcr_odds_rate_victims(chances, players, match, GAMES, 2 * seed + 1, NULL) ==
                    BOARDGAMES_OK,
                "ratings");
    require(lcr_match_rob(match, best) == BOARDGAMES_OK, "a robbery");
    return chances[best] - chances[usual];
}

/* The leads of a game's choices add up to the gain, with far less noise than a count of wins. */
static void gain_from_choosing(int players)
{
    enum { GAMES = 1500 };
    lcr_game *game = table_of(players, LCR_RULE_WILD);
    double sum = 0;
    double squares = 0;
    uint64_t choices = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        boardgames_rng *rng = NULL;
        lcr_match *match = NULL;
        require(boardgames_rng_new(&rng, seed) == BOARDGAMES_OK &&
                    lcr_match_new(&match, game, rng) == BOARDGAMES_OK,
                "a match");
        double gain = 0;
        while (lcr_match_roll(match, NULL) == BOARDGAMES_OK)
            while (lcr_match_usual_victim(match) >= 0)
                if (lcr_game_last_seat(lcr_match_game(match)) == 0)
                    gain += 100 * rob_best(match, choices++);
                else
                    lcr_match_rob(match, lcr_match_usual_victim(match));
        sum += gain;
        squares += gain * gain;
        lcr_match_free(match);
        boardgames_rng_free(rng);
    }
    printf("Choosing victims, %d players: the first seat gains %.2f points, with a standard error "
           "of %.2f, in %.1f choices a game\n",
           players, sum / GAMES, sqrt(squares - sum * sum / GAMES) / GAMES,
           (double)choices / GAMES);
    lcr_game_free(game);
}

/* Past 100 chips a seat, a lane takes 16 bits instead of 8. */
static void compare_lane_sizes(void)
{
    double ratio[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        const char *command = "odds --players 4 --games 1000000 --threads 1 --chips %d";
        ratio[i] = run_program(LCR, command, 101).seconds / run_program(LCR, command, 100).seconds;
    }
    printf("Simulating 4 players with 101 chips each: %.2f times as long as with 100\n",
           median(ratio));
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
    static const int tables[] = {4, 10, 30, 100};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        simulate(tables[i], LCR_STANDARD_RULES, "standard");
        simulate(tables[i], LCR_RULE_WILD, "Wild");
        simulate(tables[i], LCR_RULE_DOT_OUT, "dot-out");
        if (tables[i] <= 30) /* beyond that, a game has no mean length */
            simulate(tables[i], LCR_WILD_DOT_OUT, "both");
    }
    compare_lane_sizes();
    compute_over_seeds(12, LCR_RULE_WILD, "Wild, in a frame of 16 ms", 0.016);
    compute_over_seeds(100, LCR_WILD_DOT_OUT, "Wild with dot-out", 0);
    gain_from_choosing(3);
    gain_from_choosing(4);
    gain_from_choosing(5);
    gain_from_choosing(8);
    print_two_core_gain("Simulating 4 players", LCR, "odds --players 4 --games 50000000");
    print_two_core_gain("Simulating Wild with dot-out", LCR,
                        "odds --players 4 --wild --dot-out --games 30000000");
    exact_against_baseline();
    exact_large_tables();
}
