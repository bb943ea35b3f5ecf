/* Every rule is the library's. This only asks, calls the match, and shows what it did. */
#include "lcr/play.h"

#include "console/command.h"
#include "console/parse.h"
#include "console/prompt.h"
#include "console/saver.h"
#include "console/stdout.h"
#include "console/text.h"
#include "lcr/advice.h"
#include "lcr/dice.h"
#include "lcr/log_lines.h"
#include "lcr/play_log.h"
#include "lcr/screen.h"

#include <string.h>

struct session {
    lcr_match *match;
    const lcr_game *game;
    line_reader *input;
    play_log log;
    saver saves;
    bool plays_itself;
    bool used_real_dice;
    bool was_loaded_at_ending;
};

static bool wild_waits(const session *state)
{
    return lcr_match_wilds_waiting(state->match) > 0;
}

static const char *name_of(const session *state, int seat)
{
    return lcr_game_player_name(state->game, seat);
}

static next_step odds(session *state)
{
    if (wild_waits(state))
        advise_on_victims(state->match);
    else
        advise_on_chances(state->game);
    return ASK_AGAIN;
}

static next_step undo(session *state)
{
    if (lcr_match_undo(state->match) != BOARDGAMES_OK)
        return command_refuse(state->input, "there is no roll to undo");
    play_log_follow_undo(&state->log);
    printf("%s's roll is taken back.\n", name_of(state, lcr_game_next_seat(state->game)));
    return SHOW_GAME;
}

static next_step play_itself(session *state)
{
    state->plays_itself = true;
    return ASK_AGAIN;
}

static size_t format_save(const void *match, char *text, size_t size)
{
    return lcr_match_save_history(match, text, size);
}

static next_step save(session *state, const char *typed_path)
{
    saver_write(&state->saves, typed_path);
    return ASK_AGAIN;
}

static next_step quit(session *state)
{
    return lcr_match_is_over(state->match) || saver_lets_quit(&state->saves) ? QUIT : ASK_AGAIN;
}

static next_step help(session *state);

static const command commands[] = {
    {{"odds"}, "show the chances from here", .run = odds},
    {{"undo"}, "take back the last roll", .run = undo},
    {{"auto"}, "play to the end", .run = play_itself},
    {{"save"}, "save the game, for lcr play --load FILE", .operand = "FILE", .run_on = save},
    {{HELP_NAMES}, "show this", .run = help},
    {{QUIT_NAMES}, "stop playing", .run = quit},
    {.names = {NULL}},
};

static next_step help(session *state)
{
    screen_explain_rules(lcr_game_rules(state->game));
    if (wild_waits(state))
        puts("  Enter      rob the player with the most chips\n"
             "  NAME       rob that player; a seat's number works too");
    else if (lcr_match_is_over(state->match))
        puts("  Enter      end the game");
    else
        puts("  Enter      roll the dice\n"
             "  LdC        use your own dice: a letter for each, and d or . for a dot");
    command_list(commands);
    return ASK_AGAIN;
}

/* While the game plays itself, the log waits for its end. */
static void log_if_settled(session *state)
{
    if (!wild_waits(state) && !state->plays_itself)
        play_log_follow_turn(&state->log);
}

/* NULL dice are drawn by the match. */
static next_step roll(session *state, const char *dice)
{
    if (!succeeded(lcr_match_roll(state->match, dice), "take a turn"))
        return BREAK_OFF;
    if (dice)
        state->used_real_dice = true;
    screen_roll(state->match);
    log_if_settled(state);
    return SHOW_GAME;
}

static next_step rob(session *state, int seat)
{
    const int transfers_shown = count_settled_transfers(state->match);
    if (lcr_match_rob(state->match, seat) != BOARDGAMES_OK)
        return command_refuse(state->input, "choose an opponent who has a chip");
    screen_transfers(state->match, transfers_shown);
    if (wild_waits(state))
        puts("  The second Wild robs next.");
    log_if_settled(state);
    return SHOW_GAME;
}

/* False unless the answer is just the dice that are due. */
static bool read_dice(char dice[LCR_MAX_DICE + 1], const char *answer, const lcr_game *game)
{
    if (!dice_are_valid(answer, lcr_game_rules(game)))
        return false;
    const int due = lcr_game_dice_due(game);
    for (int die = 0; die < due; die++)
        dice[die] = dice_next(&answer);
    dice[due] = '\0';
    return strlen(dice) == (size_t)due && !dice_next(&answer);
}

static next_step ask_for_roll(session *state)
{
    const char *roller = name_of(state, lcr_game_next_seat(state->game));
    const int due = lcr_game_dice_due(state->game);
    const char *noun = due == 1 ? "die" : "dice";
    const char *answer = prompt_ask(state->input, "%s, roll %d %s > ", roller, due, noun);
    if (!answer)
        return BREAK_OFF;
    if (!*answer)
        return roll(state, NULL);
    char dice[LCR_MAX_DICE + 1];
    if (read_dice(dice, answer, state->game))
        return roll(state, dice);

    char expected[128];
    snprintf(expected, sizeof expected, "press Enter, or type the %d %s that you rolled (%s)", due,
             noun, dice_faces(lcr_game_rules(state->game)));
    return command_obey(answer, state->input, commands, state, expected);
}

/* Counts the players of that name, in any letter case, and gives the seat of the last. */
static int find_players(const session *state, const char *name, int *seat)
{
    int count = 0;
    for (int candidate = 0; candidate < lcr_game_player_count(state->game); candidate++) {
        if (text_equals_in_any_case(name, name_of(state, candidate))) {
            *seat = candidate;
            count++;
        }
    }
    return count;
}

static const char *ask_whom(session *state, int usual)
{
    const char *name = name_of(state, usual);
    int last_namesake = 0;
    if (find_players(state, name, &last_namesake) > 1)
        return prompt_ask(state->input, "Rob whom? (Enter for %s, in seat %d) > ", name, usual + 1);
    return prompt_ask(state->input, "Rob whom? (Enter for %s) > ", name);
}

/* A name comes before a seat's number or a command that it looks like. */
static next_step ask_for_victim(session *state)
{
    const int usual = lcr_match_usual_victim(state->match);
    const char *answer = ask_whom(state, usual);
    if (!answer)
        return BREAK_OFF;
    if (!*answer)
        return rob(state, usual);

    int seat = 0;
    const int namesakes = find_players(state, answer, &seat);
    if (namesakes == 1)
        return rob(state, seat);
    int number = 0;
    if (parse_int(answer, 1, lcr_game_player_count(state->game), &number))
        return rob(state, number - 1);
    if (namesakes > 1)
        return command_refuse(state->input, "several players have that name; type a seat's number");
    return command_obey(answer, state->input, commands, state,
                        "press Enter, or type a seat's number or a name as it is shown");
}

/* The game is won, so even the end of the input confirms it. */
static next_step ask_to_confirm_ending(session *state)
{
    const char *answer =
        prompt_ask(state->input, "That ends the game. Press Enter, or type undo > ");
    if (!answer || !*answer)
        return QUIT;
    return command_obey(answer, state->input, commands, state, "press Enter, or type undo");
}

static void pass_chipless_players(session *state)
{
    const int first = lcr_game_next_seat(state->game);
    int count = 0;
    while (lcr_game_dice_due(state->game) == 0 &&
           lcr_match_roll(state->match, "") == BOARDGAMES_OK) {
        log_if_settled(state);
        count++;
    }
    screen_chipless(state->game, first, count);
}

static void lead_up_to_roll(session *state)
{
    if (!state->plays_itself)
        screen_chips(state->match);
    pass_chipless_players(state);
    if (!wild_waits(state))
        screen_last_holder(state->game);
}

static next_step take_step(session *state)
{
    if (state->plays_itself) {
        stdout_flush();
        return wild_waits(state) ? rob(state, lcr_match_usual_victim(state->match))
                                 : roll(state, NULL);
    }
    play_log_update(&state->log);
    if (lcr_match_is_over(state->match))
        return ask_to_confirm_ending(state);
    return wild_waits(state) ? ask_for_victim(state) : ask_for_roll(state);
}

/*
 * A slip in typing real dice may have ended the game, so a person gets a chance to undo it. A game
 * can be saved at its end only during that chance, so loading it gives the chance again.
 */
static bool ending_waits(const session *state)
{
    const bool may_be_slip = state->used_real_dice || state->was_loaded_at_ending;
    const bool has_person = state->input->where.is_typed && !state->plays_itself;
    return lcr_match_is_over(state->match) && may_be_slip && has_person;
}

static bool has_more_to_ask(const session *state)
{
    return !lcr_match_is_over(state->match) || ending_waits(state);
}

play_outcome play(lcr_match *match, play_files files)
{
    session state = {
        .match = match,
        .game = lcr_match_game(match),
        .input = files.input,
        .log = {.file = files.log, .match = match},
        .saves = {files.input, match, format_save, .spared = {files.log.path, files.names}},
    };
    saver_mark_unchanged(&state.saves);
    state.was_loaded_at_ending = lcr_match_is_over(match);
    screen_name_rules(lcr_game_rules(state.game));
    if (wild_waits(&state) || ending_waits(&state))
        screen_roll(match);

    next_step step = SHOW_GAME;
    while (has_more_to_ask(&state) && step != QUIT && step != BREAK_OFF) {
        if (step == SHOW_GAME && !lcr_match_is_over(match))
            lead_up_to_roll(&state);
        step = take_step(&state);
    }

    if (lcr_match_is_over(match)) {
        screen_chips(match);
        print_result(state.game, stdout);
    }
    const bool is_logged = play_log_finish(&state.log);
    const bool has_saved_well = saver_end(&state.saves);
    return (play_outcome){
        .broke_off = step == BREAK_OFF,
        .failed_to_write = !is_logged || !has_saved_well,
        .used_real_dice = state.used_real_dice,
    };
}
