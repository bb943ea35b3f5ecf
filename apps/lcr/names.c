#include "lcr/names.h"

#include "common/app.h"
#include "common/prompt.h"
#include "common/system.h"

#include <string.h>

enum { MAX_BYTES_BETWEEN_NAMES = 1 << 24 };

line_reader *names_open(const char *path)
{
    static line_reader reader;
    if (!path || strcmp(path, "-") == 0)
        return prompt_reader();
    return line_open(&reader, path) ? &reader : NULL;
}

/* A fault is reported as in "SOURCE, UNIT NUMBER". */
static bool seat_player(lcr_game *game, const char *name, const char *source, const char *unit,
                        long number)
{
    const boardgames_status status = lcr_game_add_player(game, name);
    if (status == BOARDGAMES_ERR_ARGUMENT) /* a tab is the one fault that lines let through */
        return app_error("%s, %s %ld: a name %s", source, unit, number,
                         strchr(name, '\t') ? "cannot hold a tab" : "must be printable UTF-8");
    if (status != BOARDGAMES_ERR_LIMIT)
        return app_check(status, "add a player");
    if (strlen(name) > LCR_MAX_NAME_BYTES)
        return app_error("%s, %s %ld: the name is too long; the limit is %d bytes", source, unit,
                         number, LCR_MAX_NAME_BYTES);
    return app_error("%s, %s %ld: too many players; the limit is %d", source, unit, number,
                     LCR_MAX_PLAYERS);
}

static bool has_enough(const lcr_game *game, const char *source)
{
    const int players = lcr_game_player_count(game);
    return players >= 2 || app_error("%s: LCR needs at least two players, not %d", source, players);
}

bool names_read(lcr_game *game, line_reader *reader, unsigned flags)
{
    /* A slip at the keyboard should not cost the names typed so far. */
    const bool can_retype = system_is_terminal(reader->file);
    uint64_t last_name_end = reader->bytes_read;

    for (line_status status; (status = line_read(reader)) != LINE_END;) {
        if (reader->bytes_read - last_name_end > MAX_BYTES_BETWEEN_NAMES)
            status = LINE_ENDLESS;
        if (status == LINE_ENDLESS || status == LINE_UNREADABLE)
            return line_report(reader, status);
        if (status == LINE_OK && !reader->text[0]) {
            if (flags & NAMES_END_AT_BLANK && (!can_retype || has_enough(game, reader->name)))
                break;
            continue;
        }

        const bool seated = status == LINE_OK ? seat_player(game, reader->text, reader->name,
                                                            "line", reader->number)
                                              : line_report(reader, status);
        if (!seated && !can_retype)
            return false;
        if (seated && flags & NAMES_ECHO)
            puts(reader->text);
        last_name_end = reader->bytes_read;
    }
    clearerr(reader->file); /* after a Ctrl-D, a terminal can still answer questions */

    if (reader->first_1252_line > 0)
        app_remark("warning: %s, line %ld: not UTF-8, so read as Windows-1252", reader->name,
                   reader->first_1252_line);
    return has_enough(game, reader->name);
}

bool names_from_arguments(lcr_game *game, char *const *names, int count)
{
    static const char source[] = "the command line";

    for (int i = 0; i < count; i++) {
        unicode_trim(names[i]);
        if (!seat_player(game, names[i], source, "name", i + 1))
            return false;
    }
    return has_enough(game, source);
}
