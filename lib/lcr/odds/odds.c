#include "lcr/odds/odds.h"

#include <math.h>
#include <stdlib.h>

void lcr_odds_free(lcr_odds *odds)
{
    free(odds);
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
    return odds->games > 0 ? sqrt(found->chance * (1 - found->chance) / (double)odds->games) : 0;
}

double lcr_odds_mean_rolls(const lcr_odds *odds)
{
    return odds ? odds->mean_rolls : (double)NAN;
}

double lcr_odds_sd_rolls(const lcr_odds *odds)
{
    /* Rounding can leave a variance of zero just below it. */
    return odds ? sqrt(fmax(odds->rolls_variance, 0)) : (double)NAN;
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
