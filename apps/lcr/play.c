#include "lcr/play.h"

#include "common/app.h"
#include "common/output.h"
#include "common/prompt.h"
#include "common/system.h"
#include "lcr/names.h"

#include <string.h>

static bool ask_for_log(output *log, FILE *names_file)
{
    for (const char *answer; (answer = prompt_ask("enter name of output file: ")) != NULL;) {
        char path[LINE_MAX_BYTES]; /* a copy, since the next question overwrites the answer */
        snprintf(path, sizeof path, "%s", answer);
        if (!path[0]) {
            app_error("type the name of a file for the log, or - for the screen");
        } else if (prompt_may_replace(path)) {
            if (output_open(log, path, names_file))
                return true;
            /* In a pipe, the next line is a player and not a second try. */
            if (!system_is_terminal(stdin))
                return false;
        }
    }
    return false;
}

static bool seat_players(lcr_game *game, line_reader *names, const play_settings *settings)
{
    if (!settings->names)
        puts("enter LCR player names, one per line, ^Z or ^D to stop");
    const bool echo = !settings->names && !system_is_terminal(stdin);
    bool seated = app_flush() && names_read(game, names, echo);
    for (int seat = 0; seated && seat < lcr_game_player_count(game); seat++)
        seated = app_check(lcr_game_set_chips(game, seat, settings->chips), "hand out the chips");
    return seated;
}

static bool play_turns(lcr_game *game, boardgames_rng *rng, output *log)
{
    char line[LCR_MAX_NAME_BYTES + 128];
    while (!lcr_game_is_over(game)) {
        const boardgames_status status = lcr_game_take_turn(game, rng);
        if (status == BOARDGAMES_ERR_RNG)
            return app_error("--dice ran out before the game was over, on %s's turn",
                             lcr_game_player_name(game, lcr_game_next_seat(game)));
        lcr_game_format_turn(game, line, sizeof line);
        if (!app_check(status, "take a turn") || !output_write(log, line))
            return false;
    }

    lcr_game_format_result(game, line, sizeof line);
    if (!output_write(log, line) || !output_flush(log))
        return false;
    if (log->file != stdout)
        fputs(line, stdout);
    return app_flush();
}

static bool play_and_log(line_reader *names, const play_settings *settings)
{
    output log;
    if (settings->output ? !output_open(&log, settings->output, names->file)
                         : !ask_for_log(&log, names->file))
        return false;

    lcr_game *game = NULL;
    const bool played = app_check(lcr_game_new(&game), "start a game") &&
                        seat_players(game, names, settings) &&
                        play_turns(game, settings->rng, &log);
    const bool logged = output_close(&log, played);
    /* `lcr < names.txt` takes the first name for the file. This line gives that away. */
    if (logged && !settings->output && !system_is_terminal(stdin))
        app_error("wrote '%s' for %d players", log.path, lcr_game_player_count(game));
    lcr_game_free(game);
    return logged;
}

bool play(const play_settings *settings)
{
    if (!settings->names || strcmp(settings->names, "-") == 0)
        return play_and_log(prompt_reader(), settings);

    line_reader names = {.file = fopen(settings->names, "rb"), .name = settings->names};
    if (!names.file)
        return line_report(&names, LINE_UNREADABLE);
    const bool played = play_and_log(&names, settings);
    fclose(names.file);
    return played;
}
