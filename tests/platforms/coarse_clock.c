/* Time limits with no system, on a clock that stands still for a whole job. */
#include "answers.h"

#include <time.h>

static clock_t reading;

clock_t clock(void)
{
    return reading;
}

static boardgames_status odds_within_a_minute(void)
{
    boardgames_options *options = NULL;
    lcr_game *game = table_of(2, 3);
    lcr_odds *odds = NULL;
    CHECK_OK(boardgames_options_new(&options));
    CHECK_OK(boardgames_options_set_time_limit(options, 60));
    const boardgames_status status = lcr_odds_exact(&odds, game, options);
    lcr_odds_free(odds);
    lcr_game_free(game);
    boardgames_options_free(options);
    return status;
}

int main(void)
{
    for (reading = 0; reading < CLOCKS_PER_SEC; reading += CLOCKS_PER_SEC / 100)
        CHECK_OK(odds_within_a_minute());
    reading = (clock_t)-1;
    CHECK(odds_within_a_minute() == BOARDGAMES_ERR_LIMIT);
    return 0;
}
