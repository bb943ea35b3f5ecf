#include "lcr/play_log.h"

#include "console/message.h"
#include "console/output.h"
#include "lcr/log_lines.h"

#include <stdlib.h>

/* A replay's first call shows the starting position, which is not a turn to be logged. */
typedef struct replay {
    bool is_past_start;
    bool found_roll;
    FILE *file;
} replay;

static bool stop_at_first_roll(void *context, const lcr_game *game)
{
    replay *walk = context;
    walk->found_roll = walk->is_past_start && *lcr_game_last_dice(game);
    walk->is_past_start = true;
    return !walk->found_roll;
}

static bool write_turn(void *context, const lcr_game *game)
{
    replay *walk = context;
    if (walk->is_past_start)
        print_last_turn(game, walk->file);
    walk->is_past_start = true;
    return true;
}

static bool has_nothing_to_log(const play_log *log)
{
    if (log->state != LOG_UNTOUCHED || lcr_match_is_over(log->match))
        return false;
    replay walk = {0};
    const boardgames_status status = lcr_match_replay(log->match, stop_at_first_roll, &walk);
    return status != BOARDGAMES_ERR_MEMORY && !walk.found_roll;
}

static bool write_afresh(const play_log *log)
{
    output out;
    if (!output_open(&out, log->path, NULL))
        return false;
    replay walk = {.file = out.file};
    if (!succeeded(lcr_match_replay(log->match, write_turn, &walk), "write the log")) {
        output_discard(&out);
        return false;
    }
    if (lcr_match_is_over(log->match))
        print_result(lcr_match_game(log->match), out.file);
    return output_close(&out);
}

static bool append(const char *path, const char *text)
{
    FILE *file = fopen(path, "ab");
    if (!file)
        return false;
    const bool is_written = fputs(text, file) != EOF;
    return fclose(file) == 0 && is_written;
}

play_log play_log_start(const char *path, const lcr_match *match)
{
    /* Appending nothing creates a missing file. Only then can `save` know it by any name. */
    if (path && output_is_replaceable(path))
        append(path, "");
    return (play_log){.path = path, .match = match, .state = LOG_UNTOUCHED};
}

void play_log_follow_turn(play_log *log)
{
    if (log->state != LOG_IN_STEP)
        return;
    char line[LOG_LINE_BYTES];
    lcr_game_format_turn(lcr_match_game(log->match), line, sizeof line);
    buffer_add(&log->new_turns, line);
}

void play_log_follow_undo(play_log *log)
{
    if (log->state == LOG_IN_STEP)
        log->state = LOG_OUTDATED;
}

/* A pipe, a device or standard output could not take a roll back, so it waits for the finish. */
void play_log_update(play_log *log)
{
    if (!log->path || !output_is_replaceable(log->path) || has_nothing_to_log(log))
        return;
    bool is_written = true;
    if (log->state != LOG_IN_STEP || lcr_match_is_over(log->match))
        is_written = write_afresh(log);
    else if (log->new_turns.length > 0)
        is_written = append(log->path, log->new_turns.bytes);
    log->state = is_written ? LOG_IN_STEP : LOG_OUTDATED;
    log->new_turns.length = 0;
}

bool play_log_finish(play_log *log)
{
    free(log->new_turns.bytes);
    return !log->path || has_nothing_to_log(log) || write_afresh(log);
}
