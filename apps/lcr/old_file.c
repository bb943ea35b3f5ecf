/*
 * 1. A log never replaces a save.
 * 2. A person is asked, unless the file is just the start of this game's log.
 * 3. A name that comes through a pipe replaces only a log, since it may really be a player.
 *
 * Otherwise a name that a script gives is its yes.
 */
#include "lcr/old_file.h"

#include "console/output.h"
#include "console/prompt.h"
#include "console/saves.h"
#include "console/text.h"
#include "lcr/log_lines.h"
#include "lcr/play_log.h"

#include <string.h>

/* The file may hold any bytes, so this reads only its start, and complains of nothing. */
static void read_first_line(char line[LINE_MAX_BYTES], const char *path)
{
    FILE *file = fopen(path, "rb");
    line[0] = '\0';
    if (!file)
        return;
    char start[LINE_MAX_BYTES] = "";
    (void)!fread(start, 1, sizeof start - 1, file);
    fclose(file);
    for (char *next = strtok(start, "\r\n"); next && !line[0]; next = strtok(NULL, "\r\n")) {
        text_trim(next);
        memcpy(line, next, strlen(next) + 1);
    }
}

static bool must_ask(log_request log, const line_reader *input)
{
    if (!input->where.is_typed || log.naming == NAMED_FOR_LOOP)
        return false;
    return !log.resumed || play_log_compare(log.path, log.resumed) == FILE_IS_OTHER;
}

bool log_may_replace(log_request log, line_reader *input)
{
    if (!output_may_overwrite(log.path, log.spared) || !output_can_write(log.path))
        return false;
    if (!output_would_erase(log.path))
        return true;
    char first_line[LINE_MAX_BYTES];
    read_first_line(first_line, log.path);
    const place where = log.naming == NAMED_AT_PROMPT ? prompt_place(input) : NO_PLACE;

    if (is_start_of_save(first_line)) {
        complain_at(where,
                    "'%s' is a saved game, which a log never replaces; go on with it by --load, or "
                    "give the log another name",
                    log.path);
        return false;
    }
    if (must_ask(log, input) && !prompt_may_replace(input, log.path)) {
        complain_at(where, "'%s' is kept; give the log another name", log.path);
        return false;
    }
    if (log.naming == NAMED_AT_PROMPT && !input->where.is_typed && !is_turn_of_log(first_line)) {
        complain("the first line of input names the log, but '%s' exists and is no log; give the "
                 "log with --output FILE, and the players with --names FILE",
                 log.path);
        return false;
    }
    return true;
}
