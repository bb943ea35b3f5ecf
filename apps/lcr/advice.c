#include "lcr/advice.h"

#include "common/app.h"
#include "common/job.h"
#include "lcr/report.h"

void advice_odds(const lcr_game *game)
{
    boardgames_options *limits = job_limits(2); /* of which it aims to use a quarter */
    lcr_odds *odds = NULL;
    if (limits && app_check(lcr_odds_compute(&odds, game, lcr_game_turn_count(game), limits),
                            "work out the odds")) {
        const lcr_odds *sample = lcr_odds_games(odds) > 0 ? odds : NULL;
        puts("");
        report_table(
            &(odds_report){.game = game, .odds = odds, .sample = sample, .has_names = true});
        puts("");
    }
    lcr_odds_free(odds);
    boardgames_options_free(limits);
}
