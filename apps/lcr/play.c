/* `lcr play`: a game at the console, a turn at a time. Every rule is the library's. */
#include "lcr/lcr.h"

struct session {
    const arguments *args;
    lcr_match *match;
    const lcr_game *game;
    bool plays_itself;
    bool uses_real_dice;
};

static bool wild_waits(const session *at)
{
    return lcr_match_usual_victim(at->match) >= 0;
}

static const char *name_of(const session *at, int seat)
{
    return lcr_game_player_name(at->game, seat);
}

static next_step undo(session *at)
{
    if (lcr_match_undo(at->match) != BOARDGAMES_OK)
        return prompt_refuse("there is no roll to undo");
    play_log_follow(at->game);
    printf("%s's roll is taken back.\n", name_of(at, lcr_game_next_seat(at->game)));
    return SHOW_GAME;
}

static next_step odds(session *at)
{
    lcr_odds *found = NULL;
    const uint64_t seed = lcr_game_turn_count(at->game);
    if (wild_waits(at))
        report_victims(at->args, at->match);
    else if (app_check(lcr_odds_compute(&found, at->game, seed, job_limits(at->args, 2)),
                       "work out the odds"))
        report_table(
            &(odds_report){at->args, at->game, found, lcr_odds_games(found) ? found : NULL, true});
    lcr_odds_free(found);
    return ASK_AGAIN;
}

static next_step play_itself(session *at)
{
    at->plays_itself = true;
    return ASK_AGAIN;
}

static next_step save(session *at)
{
    const size_t size = lcr_match_save(at->match, NULL, 0) + 1;
    char *text = malloc(size);
    lcr_match_save(at->match, text, size);
    if (wild_waits(at))
        puts("A save holds the game as it was before this roll.");
    return prompt_save(at->args, text);
}

static next_step help(session *at);

static const command commands[] = {
    {{"odds"}, "", "show the chances from here", odds},
    {{"undo"}, "", "take back the last roll", undo},
    {{"auto"}, "", "play to the end", play_itself},
    {{"save"}, "FILE", "save the game; lcr play --load FILE goes on with it", save},
    {{"help", "h", "?"}, "", "show this", help},
    {{"quit", "q", "exit"}, "", "stop playing", prompt_quit},
    {{NULL}, NULL, NULL, NULL},
};

static next_step help(session *at)
{
    show_rules(lcr_game_rules(at->game));
    puts(wild_waits(at)
             ? "  Enter      rob the player with the most chips\n"
               "  NAME       rob that player; a seat's number works too"
             : "  Enter      roll the dice\n"
               "  LdC        use your own dice: a letter for each, and d or . for a dot");
    return prompt_list(commands);
}

/* Follows a roll and each choice of a victim. */
static next_step end_turn(session *at)
{
    if (wild_waits(at))
        return SHOW_GAME;
    show_transfers(at->game, false);
    play_log_follow(at->game);
    const bool may_be_a_slip = at->uses_real_dice && !at->plays_itself && system_is_terminal(stdin);
    if (!lcr_game_is_over(at->game) || !may_be_a_slip)
        return SHOW_GAME;
    play_log_write();
    const char *answer = prompt_ask("That ends the game. Press Enter, or type undo > ");
    return answer && strcasecmp(answer, "undo") == 0 ? undo(at) : SHOW_GAME;
}

static next_step ask_for_roll(session *at)
{
    const char *name = name_of(at, lcr_game_next_seat(at->game));
    const int due = lcr_game_dice_due(at->game);
    const char *noun = due == 1 ? "die" : "dice";
    char *answer = at->plays_itself ? "" : prompt_ask("%s, roll %d %s > ", name, due, noun);
    if (!answer)
        return GIVE_UP;

    const unsigned rules = lcr_game_rules(at->game);
    const char *dice = *answer ? answer : NULL;
    if (dice)
        parse_dice(answer, rules); /* anything else stays as it is, for the match to refuse */
    const boardgames_status status = lcr_match_roll(at->match, dice);
    if (status == BOARDGAMES_ERR_ARGUMENT) {
        char expected[64];
        sprintf(expected, "press Enter, or type %d of %s", due, DICE_LETTERS(rules));
        return prompt_obey(commands, at, answer, expected);
    }
    if (!app_check(status, "take a turn"))
        return GIVE_UP;
    at->uses_real_dice |= dice != NULL;
    show_roll(at->game);
    return end_turn(at);
}

static next_step ask_for_victim(session *at)
{
    int seat = lcr_match_usual_victim(at->match);
    const char *answer =
        at->plays_itself ? "" : prompt_ask("Rob whom? (Enter for %s) > ", name_of(at, seat));
    if (!answer)
        return GIVE_UP;

    /* A name comes before a seat's number or a command that it looks like. */
    const int players = lcr_game_player_count(at->game);
    int namesakes = 0;
    for (int i = 0; i < players; i++) {
        if (strcasecmp(answer, name_of(at, i)) == 0) {
            seat = i;
            namesakes++;
        }
    }
    if (*answer && namesakes != 1)
        seat = parse_int(answer, 1, players) - 1;
    if (seat < 0 && namesakes > 1)
        return prompt_refuse("several players have that name; type a seat's number");
    if (seat < 0)
        return prompt_obey(commands, at, answer, "press Enter, or type a name or a seat");
    if (lcr_match_rob(at->match, seat) != BOARDGAMES_OK)
        return prompt_refuse("choose an opponent who has a chip");
    return end_turn(at);
}

static void pass_over_the_chipless(const session *at)
{
    const char *first = name_of(at, lcr_game_next_seat(at->game));
    int count = 0;
    for (; lcr_game_dice_due(at->game) == 0 && lcr_match_roll(at->match, "") == BOARDGAMES_OK;
         count++)
        play_log_follow(at->game);
    const char *last = name_of(at, lcr_game_last_seat(at->game));
    if (count == 1)
        printf("%s has no chips.\n", first);
    else if (count == 2)
        printf("%s and %s have no chips.\n", first, last);
    else if (count > 2)
        printf("The %d players from %s to %s have no chips.\n", count, first, last);
}

/* False if the game broke off. */
static bool play_turns(session *at)
{
    next_step step = SHOW_GAME;
    /* While a Wild waits, the game shows its usual victim, and so may only look over. */
    while (step != QUIT && step != GIVE_UP && (wild_waits(at) || !lcr_game_is_over(at->game))) {
        if (step == SHOW_GAME && !at->plays_itself)
            show_chips(at->match);
        pass_over_the_chipless(at);
        if (step == SHOW_GAME && !wild_waits(at))
            show_last_holder(at->game);
        if (!at->plays_itself)
            play_log_write();
        app_flush();
        step = wild_waits(at) ? ask_for_victim(at) : ask_for_roll(at);
    }
    return step != GIVE_UP;
}

static lcr_match *start_match(const arguments *args)
{
    lcr_match *saved = NULL;
    load_save(args->load, NULL, &saved);
    if (saved && !args->has_seed) /* a seed that is given outranks the saved dice */
        return saved;

    lcr_game *game = saved ? NULL : players_seat(args);
    boardgames_rng *rng = NULL;
    lcr_match *match = NULL;
    app_require(boardgames_rng_new(&rng, args_seed(args)), "start");
    app_require(lcr_match_new(&match, saved ? lcr_match_game(saved) : game, rng), "start");
    boardgames_rng_free(rng);
    lcr_game_free(game);
    lcr_match_free(saved);
    return match;
}

bool play(const arguments *args)
{
    play_log_start(args);
    session at = {.args = args, .match = start_match(args)};
    at.game = lcr_match_game(at.match);
    if (!lcr_game_is_over(at.game) && lcr_game_dice_due(at.game) < 0)
        app_fail(EXIT_FAILURE, "cannot play %s: too few players have chips", args->load);

    printf("Rules: %s", lcr_game_rules(at.game) ? "" : "standard");
    show_rule_names(lcr_game_rules(at.game), "");
    puts(". Press Enter to roll, or type help.");
    const bool is_played = play_turns(&at);

    char result[LOG_LINE_BYTES] = "";
    if (!wild_waits(&at) && lcr_game_format_result(at.game, result, sizeof result) > 0)
        show_chips(at.match);
    fputs(result, stdout);
    const bool is_logged = play_log_finish(result, !is_played);
    if (is_played && !args->load && !at.uses_real_dice)
        args_note_seed(args);
    lcr_match_free(at.match);
    return is_played && is_logged && !prompt_last_save_failed;
}
