#include "lcr/play_log.h"

#include "console/message.h"
#include "lcr/log_lines.h"

#include <stdlib.h>
#include <string.h>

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

static bool reads_as(FILE *file, const char *text)
{
    while (*text && getc(file) == (unsigned char)*text)
        text++;
    return !*text;
}

static bool read_turn(void *context, const lcr_game *game)
{
    replay *walk = context;
    char line[LOG_LINE_BYTES] = "";
    if (walk->is_past_start)
        lcr_game_format_turn(game, line, sizeof line);
    walk->is_past_start = true;
    return reads_as(walk->file, line);
}

file_likeness play_log_compare(const char *path, const lcr_match *match)
{
    replay walk = {.file = output_would_erase(path) ? fopen(path, "rb") : NULL};
    if (!walk.file)
        return FILE_IS_OTHER;
    char result[LOG_LINE_BYTES] = "";
    if (lcr_match_is_over(match))
        lcr_game_format_result(lcr_match_game(match), result, sizeof result);

    const bool has_whole_log =
        lcr_match_replay(match, read_turn, &walk) == BOARDGAMES_OK && reads_as(walk.file, result);
    file_likeness likeness = feof(walk.file) ? FILE_IS_START_OF_LOG : FILE_IS_OTHER;
    if (has_whole_log && getc(walk.file) == EOF)
        likeness = FILE_IS_WHOLE_LOG;
    fclose(walk.file);
    return likeness;
}

static bool has_nothing_to_log(const play_log *log)
{
    if (log->state != LOG_UNTOUCHED || lcr_match_is_over(log->match))
        return false;
    replay walk = {0};
    const boardgames_status status = lcr_match_replay(log->match, stop_at_first_roll, &walk);
    return status != BOARDGAMES_ERR_MEMORY && !walk.found_roll;
}

/* A file that is right already is left alone, since the disk may have no room for a draft. */
static bool write_whole_log(play_log *log)
{
    if (play_log_compare(log->file.path, log->match) == FILE_IS_WHOLE_LOG) {
        log->file.seen = fingerprint_of_file(log->file.path);
        return true;
    }
    output out;
    if (!new_file_open(&log->file, &out))
        return false;
    replay walk = {.file = out.file};
    if (!succeeded(lcr_match_replay(log->match, write_turn, &walk), "write the log")) {
        output_discard(&out);
        return false;
    }
    if (lcr_match_is_over(log->match))
        print_result(lcr_match_game(log->match), out.file);

    const write_outcome outcome = new_file_close(&log->file, &out);
    if (outcome == KEPT_AS_DRAFT) {
        memcpy(log->kept_draft, out.draft, sizeof out.draft);
        log->file.path = log->kept_draft;
    }
    return outcome != WRITE_FAILED;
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
    const bool is_just_longer = log->state == LOG_IN_STEP && !lcr_match_is_over(log->match);
    if (!log->file.path || (is_just_longer && log->new_turns.length == 0))
        return;
    const bool is_appended =
        is_just_longer && new_file_append(&log->file, log->new_turns.bytes, log->new_turns.length);
    if (!is_appended && (!output_is_replaceable(log->file.path) || has_nothing_to_log(log)))
        return;
    log->state = is_appended || write_whole_log(log) ? LOG_IN_STEP : LOG_OUTDATED;
    log->new_turns.length = 0;
}

bool play_log_finish(play_log *log)
{
    free(log->new_turns.bytes);
    const bool was_in_draft = log->kept_draft[0];
    const bool is_written = !log->file.path || has_nothing_to_log(log) || write_whole_log(log);
    if (is_written && was_in_draft)
        complain("the log is kept as '%s'", log->kept_draft); /* the error may have scrolled away */
    return is_written && !log->kept_draft[0];
}
