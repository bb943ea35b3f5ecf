#include "lcr/lcr.h"

/* Of two equal choices, one leads in all of these rounds less than once in a hundred. */
enum { ROUNDS = 8 };

void report_victims(const arguments *args, const lcr_match *match)
{
    const lcr_game *game = lcr_match_game(match);
    const int players = lcr_game_player_count(game);
    double means[LCR_WILD_MAX_PLAYERS] = {0};
    int best = lcr_match_usual_victim(match);
    bool is_clear = true;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        double chances[LCR_WILD_MAX_PLAYERS];
        if (!app_check(
                lcr_odds_rate_victims(chances, players, match, 0, round, job_limits(args, 0.5)),
                "work out the odds"))
            return;
        for (int seat = 0; seat < players; seat++)
            best = round == 0 && chances[seat] > chances[best] ? seat : best;
        for (int seat = 0; seat < players; seat++) {
            means[seat] += chances[seat] / (double)ROUNDS;
            is_clear &= seat == best || !(chances[seat] >= chances[best]);
        }
    }

    printf("%s's chance of winning, if later Wilds rob the richest:\n",
           lcr_game_player_name(game, lcr_game_last_seat(game)));
    for (int seat = 0; seat < players; seat++)
        if (lcr_match_can_rob(match, seat))
            printf("  %5.1f%% by robbing %s, in seat %d%s\n", 100 * means[seat],
                   lcr_game_player_name(game, seat), seat + 1,
                   is_clear && seat == best ? ": the best choice" : "");
    if (!is_clear)
        puts("The best choice is too close to call.");
}
