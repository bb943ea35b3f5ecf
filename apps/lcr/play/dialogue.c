/* The dialogue of `lcr play`. Every rule is the library's. */
#include "lcr/play/dialogue.h"

#include "common/app.h"
#include "common/job.h"
#include "common/prompt.h"
#include "common/system/system.h"
#include "common/text/parse.h"
#include "lcr/dice.h"
#include "lcr/odds/report.h"
#include "lcr/play/victims.h"
#include "lcr/save_file.h"
#include "lcr/show.h"

typedef enum next_step { ASK_AGAIN, SHOW_CHIPS, PLAY_TO_THE_END, QUIT, GIVE_UP } next_step;

static const char commands[] =
    "  Enter      roll the dice\n"
    "  LdC        use your own dice: a letter for each, and d or . for a dot\n"
    "  odds       show each player's chance from here\n"
    "  undo       take back the last roll\n"
    "  auto       play to the end\n"
    "  save FILE  save the game; lcr play --load FILE goes on with it\n"
    "  help       show this list\n"
    "  quit       stop playing\n";

/* Rolls the dice unless they are given. */
static next_step take_turn(table *at, const char *given, bool ask_for_victims)
{
    char rolled[LCR_MAX_DICE + 1];
    if (!table_begin_roll(at) ||
        (!given &&
         !app_check(lcr_game_roll_dice(at->game, at->rng, rolled, sizeof rolled), "roll")))
        return GIVE_UP;

    const boardgames_status status = lcr_game_apply_roll(at->game, given ? given : rolled);
    if (status == BOARDGAMES_ERR_ARGUMENT) {
        dice_explain(at->game);
        return ASK_AGAIN;
    }
    if (!app_check(status, "take a turn"))
        return GIVE_UP;

    show_roll(at->game);
    if (ask_for_victims && !victims_ask(at->game))
        return GIVE_UP;
    show_transfers(at->game);
    return table_end_turn(at) && app_flush() ? SHOW_CHIPS : GIVE_UP;
}

static bool pass_over_the_chipless(table *at)
{
    const int first = lcr_game_next_seat(at->game);
    int passed = 0;
    for (; lcr_game_dice_due(at->game) == 0; passed++)
        if (!app_check(lcr_game_apply_roll(at->game, ""), "take a turn") || !table_end_turn(at))
            return false;
    show_passed_over(at->game, first, passed);
    return true;
}

static next_step undo(table *at)
{
    if (!table_undo(at)) {
        app_error("there is no roll to undo");
        return ASK_AGAIN;
    }
    printf("%s's roll is taken back.\n",
           lcr_game_player_name(at->game, lcr_game_next_seat(at->game)));
    return SHOW_CHIPS;
}

static next_step use_own_dice(table *at, const char *dice)
{
    const next_step step = take_turn(at, dice, true);
    if (step != SHOW_CHIPS || !lcr_game_is_over(at->game) || !system_is_terminal(stdin))
        return step;
    /* The last chance to take back a slip. */
    const char *answer = prompt_ask("That ends the game. Press Enter, or type undo > ");
    return answer && parse_is_word(answer, "undo") ? undo(at) : step;
}

static void show_odds(const lcr_game *game)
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

static next_step ask_and_obey(table *at)
{
    const int due = lcr_game_dice_due(at->game);
    const char *name = lcr_game_player_name(at->game, lcr_game_next_seat(at->game));
    const char *answer = prompt_ask("%s, roll %d %s > ", name, due, due == 1 ? "die" : "dice");
    if (!answer)
        return GIVE_UP;
    const char *path = parse_after_word(answer, "save");
    char dice[DICE_TYPED_BYTES];

    if (!*answer)
        return take_turn(at, NULL, true);
    if (dice_from_typed(dice, answer))
        return use_own_dice(at, dice);
    if (parse_is_word(answer, "undo"))
        return undo(at);
    if (parse_is_word(answer, "auto"))
        return PLAY_TO_THE_END;
    if (parse_is_word(answer, "quit"))
        return QUIT;

    if (path && *path)
        save_file_write(path, at->game, at->rng);
    else if (parse_is_word(answer, "odds"))
        show_odds(at->game);
    else if (parse_is_word(answer, "help"))
        fputs(commands, stdout);
    else
        app_error("press Enter, or type dice, odds, undo, auto, save FILE, help or quit");
    return ASK_AGAIN;
}

bool play(table *at)
{
    next_step step = SHOW_CHIPS;
    app_note("(Press Enter to roll, or type help for commands.)");
    while (!lcr_game_is_over(at->game)) {
        if (step == SHOW_CHIPS)
            show_chips(at->game);
        if (!pass_over_the_chipless(at))
            return false;
        if (step == PLAY_TO_THE_END)
            step = take_turn(at, NULL, false) == GIVE_UP ? GIVE_UP : step;
        else
            step = ask_and_obey(at);
        if (step == QUIT || step == GIVE_UP)
            return step == QUIT;
    }

    char result[LCR_MAX_NAME_BYTES + 128];
    lcr_game_format_result(at->game, result, sizeof result);
    show_chips(at->game);
    fputs(result, stdout);
    return text_append(&at->log, result);
}
