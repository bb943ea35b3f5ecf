#include "lcr/play/victims.h"

#include "common/app.h"
#include "common/prompt.h"
#include "common/text/parse.h"

enum { NOBODY = -1 };

typedef struct robbery {
    lcr_game *game;
    char dice[LCR_MAX_DICE + 1];
    int seats[LCR_MAX_DICE];
    int wild; /* the one being settled */
} robbery;

static int last_victim(const lcr_game *game, int wild)
{
    for (int i = 0, from, to; lcr_game_last_transfer(game, i, &from, &to) > 0; i++)
        if (from >= 0 && to == lcr_game_last_seat(game) && wild-- == 0)
            return from;
    return NOBODY;
}

static bool rob(robbery *plan, int seat)
{
    plan->seats[plan->wild] = seat;
    return lcr_game_apply_wild_roll(plan->game, plan->dice, plan->seats, plan->wild + 1) ==
           BOARDGAMES_OK;
}

static bool has_choice(robbery *plan, int usual)
{
    for (int seat = 0; seat < lcr_game_player_count(plan->game); seat++)
        if (seat != usual && rob(plan, seat))
            return lcr_game_undo(plan->game) == BOARDGAMES_OK;
    return false;
}

/* NOBODY, and reported, unless the answer means just one player. */
static int find_seat(const lcr_game *game, const char *answer)
{
    const int players = lcr_game_player_count(game);
    int found = NOBODY;
    int matches = 0;
    for (int seat = 0; seat < players; seat++) {
        if (parse_is_word(answer, lcr_game_player_name(game, seat))) {
            found = seat;
            matches++;
        }
    }
    if (matches == 1)
        return found;
    if (parse_int(answer, 1, players, &found))
        return found - 1;
    if (matches > 1)
        app_error("%d players have that name; type a seat number", matches);
    else
        app_error("type a name, or a seat from 1 to %d, or press Enter; undo, quit and the other "
                  "commands work after that",
                  players);
    return NOBODY;
}

static bool ask_and_rob(robbery *plan, int usual)
{
    for (;;) {
        const char *answer =
            prompt_ask("  Rob whom? (Enter for %s) > ", lcr_game_player_name(plan->game, usual));
        if (!answer)
            return false;
        const int seat = *answer ? find_seat(plan->game, answer) : usual;
        if (rob(plan, seat))
            return true;
        if (seat == lcr_game_next_seat(plan->game))
            app_error("choose another player");
        else if (seat != NOBODY)
            app_error("%s has no chip to take", lcr_game_player_name(plan->game, seat));
    }
}

bool victims_ask(lcr_game *game)
{
    robbery plan = {.game = game};
    snprintf(plan.dice, sizeof plan.dice, "%s", lcr_game_last_dice(game));
    for (int usual; (usual = last_victim(game, plan.wild)) != NOBODY; plan.wild++) {
        lcr_game_undo(game);
        if (!(has_choice(&plan, usual) ? ask_and_rob(&plan, usual) : rob(&plan, usual)))
            return false;
    }
    return true;
}
