#include "lcr/advice.h"

#include "common/app.h"
#include "lcr/report.h"

void advice_odds(const lcr_game *game)
{
    boardgames_options *limits = NULL;
    lcr_odds *odds = NULL;
    boardgames_status status = boardgames_options_new(&limits);
    if (status == BOARDGAMES_OK) {
        boardgames_options_set_time_limit(limits, 2); /* of which it aims to use a quarter */
        boardgames_options_set_threads(limits, 0);
        status = lcr_odds_compute(&odds, game, lcr_game_turn_count(game), limits);
    }
    if (app_check(status, "work out the odds")) {
        const lcr_odds *sample = lcr_odds_games(odds) > 0 ? odds : NULL;
        puts("");
        report_table(
            &(odds_report){.game = game, .odds = odds, .sample = sample, .has_names = true});
        puts("");
    }
    lcr_odds_free(odds);
    boardgames_options_free(limits);
}
