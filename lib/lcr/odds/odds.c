#include "lcr/odds/odds.h"

#include "core/allocator.h"

#include <math.h>

lcr_odds *lcr_odds_new(const lcr_position *position)
{
    lcr_odds *odds =
        boardgames_calloc(1, sizeof *odds + (size_t)position->players * sizeof *odds->seats);
    if (odds)
        *odds = (lcr_odds){.players = position->players, .roller = position->roller};
    return odds;
}

void lcr_odds_free(lcr_odds *odds)
{
    if (odds)
        boardgames_free(odds->lengths.sorted);
    boardgames_free(odds);
}

static const lcr_seat_odds *find_seat(const lcr_odds *odds, int seat)
{
    if (!odds || seat < 0 || seat >= odds->players)
        return NULL;
    return &odds->seats[(seat + odds->players - odds->roller) % odds->players];
}

double lcr_odds_win(const lcr_odds *odds, int seat)
{
    const lcr_seat_odds *found = find_seat(odds, seat);
    return found ? found->chance : (double)NAN;
}

double lcr_odds_win_error(const lcr_odds *odds, int seat)
{
    const lcr_seat_odds *found = find_seat(odds, seat);
    if (!found)
        return (double)NAN;
    /* Half of Wilson's interval at one deviation, which is never 0. */
    const double games = (double)odds->games;
    return games > 0 ? sqrt(found->chance * (1 - found->chance) * games + 0.25) / (games + 1) : 0;
}

double lcr_odds_mean_rolls(const lcr_odds *odds)
{
    return odds && odds->unmeasured == 0 ? odds->mean_rolls : (double)NAN;
}

double lcr_odds_sd_rolls(const lcr_odds *odds)
{
    if (!odds || odds->unmeasured > 0)
        return (double)NAN;
    /* One game tells nothing of the spread, unless it was over already. */
    if (odds->games == 1 && odds->mean_rolls > 0)
        return (double)NAN;
    return sqrt(fmax(odds->rolls_variance, 0)); /* rounding can leave a 0 just below it */
}

double lcr_odds_rolls_percentile(const lcr_odds *odds, double fraction)
{
    if (!odds || !isgreaterequal(fraction, 0.0))
        return (double)NAN;
    const uint64_t games = lcr_odds_games_within(odds, UINT64_MAX) + odds->unmeasured;
    uint64_t ended = 0;
    for (size_t i = 0; i < odds->lengths.count; i++) {
        ended += odds->lengths.sorted[i].games;
        if ((double)ended / (double)games >= fraction)
            return (double)odds->lengths.sorted[i].rolls;
    }
    return (double)NAN;
}

uint64_t lcr_odds_games_within(const lcr_odds *odds, uint64_t rolls)
{
    uint64_t ended = 0;
    for (size_t i = 0; odds && i < odds->lengths.count && odds->lengths.sorted[i].rolls <= rolls;
         i++)
        ended += odds->lengths.sorted[i].games;
    return ended;
}

uint64_t lcr_odds_length_at(const lcr_odds *odds, size_t index, uint64_t *rolls)
{
    if (!odds || !rolls || index >= odds->lengths.count)
        return 0;
    *rolls = odds->lengths.sorted[index].rolls;
    return odds->lengths.sorted[index].games;
}

uint64_t lcr_odds_games(const lcr_odds *odds)
{
    return odds ? odds->games : 0;
}

uint64_t lcr_odds_wins(const lcr_odds *odds, int seat)
{
    const lcr_seat_odds *found = find_seat(odds, seat);
    return found ? found->wins : 0;
}
