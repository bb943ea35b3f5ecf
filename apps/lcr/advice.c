#include "lcr/advice.h"

#include <boardgames/lcr_odds.h>

#include "console/job.h"
#include "console/limits.h"
#include "console/message.h"
#include "console/progress.h"
#include "console/text.h"
#include "lcr/screen.h"

enum { CHANCE_BAR = 50, AS_MANY_GAMES_AS_FIT = 0 };

/* Of two equal choices, one leads in all of these samples less than once in a hundred. */
enum { SAMPLES = 8 };

/* The library aims at a quarter of a limit: 0.5 s for the chances, and 1 s for all 8 samples. */
static const double time_limit_for_chances = 2;
static const double time_limit_for_sample = 0.5;

/* Until the game is over, nobody is sure to win or to lose. */
static void print_whole_percent(double chance, bool is_over)
{
    if (!is_over && chance < 0.01)
        printf("   <1%%");
    else if (!is_over && chance > 0.99)
        printf("  >99%%");
    else
        printf("  %3.0f%%", 100 * chance);
}

void advise_on_chances(const lcr_game *game)
{
    job work;
    job_begin(&work, "Working out the odds", (limits){.seconds = time_limit_for_chances});
    lcr_odds *odds = NULL;
    const uint64_t seed = lcr_game_turn_count(game); /* so that asking twice gives one answer */
    const boardgames_status status = lcr_odds_compute(&odds, game, seed, work.options);
    job_end(&work);
    if (!succeeded(status, "work out the odds"))
        return;

    const int name_width = screen_name_width(game);
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        const double chance = lcr_odds_win(odds, seat);
        printf("  ");
        text_print_in_width(lcr_game_player_name(game, seat), name_width);
        print_whole_percent(chance, lcr_game_is_over(game));
        screen_bar(chance, CHANCE_BAR);
    }
    lcr_odds_free(odds);
}

/* The roller's chance by sample and by victim. Each sample has dice of its own. */
typedef struct ratings {
    double chances[SAMPLES][LCR_WILD_MAX_PLAYERS];
} ratings;

static bool rate_victims(ratings *rated, const lcr_match *match)
{
    boardgames_options *options = limits_for_library((limits){.seconds = time_limit_for_sample});
    progress bar = progress_start("Working out the odds");
    boardgames_status status = BOARDGAMES_OK;
    for (int sample = 0; sample < SAMPLES && status == BOARDGAMES_OK; sample++) {
        progress_show(&bar, sample / (double)SAMPLES);
        const uint64_t seed = (uint64_t)sample;
        status = lcr_odds_rate_victims(rated->chances[sample], LCR_WILD_MAX_PLAYERS, match,
                                       AS_MANY_GAMES_AS_FIT, seed, options);
    }
    progress_end(&bar);
    boardgames_options_free(options);
    return succeeded(status, "work out the odds");
}

static bool leads_in_every_sample(const ratings *rated, const lcr_match *match, int seat)
{
    for (int rival = 0; rival < lcr_game_player_count(lcr_match_game(match)); rival++) {
        if (rival == seat || !lcr_match_can_rob(match, rival))
            continue;
        for (int sample = 0; sample < SAMPLES; sample++)
            if (rated->chances[sample][rival] >= rated->chances[sample][seat])
                return false;
    }
    return true;
}

static double mean_chance(const ratings *rated, int seat)
{
    double sum = 0;
    for (int sample = 0; sample < SAMPLES; sample++)
        sum += rated->chances[sample][seat];
    return sum / (double)SAMPLES;
}

void advise_on_victims(const lcr_match *match)
{
    ratings rated;
    if (!rate_victims(&rated, match))
        return;

    const lcr_game *game = lcr_match_game(match);
    printf("%s's chance of winning, if later Wilds rob the richest:\n",
           lcr_game_player_name(game, lcr_game_last_seat(game)));
    bool has_best = false;
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        if (!lcr_match_can_rob(match, seat))
            continue;
        printf("  %5.1f%% by robbing %s, in seat %d", 100 * mean_chance(&rated, seat),
               lcr_game_player_name(game, seat), seat + 1);
        if (leads_in_every_sample(&rated, match, seat)) {
            printf(": the best choice");
            has_best = true;
        }
        puts("");
    }
    if (!has_best)
        puts("The best choice is too close to call.");
}
