#include "lcr/names.h"

#include "common/app.h"
#include "common/system.h"

#include <string.h>

enum { MAX_BYTES_BETWEEN_NAMES = 1 << 24 };

static bool seat_player(lcr_game *game, const line_reader *reader)
{
    const boardgames_status status = lcr_game_add_player(game, reader->text);
    if (status == BOARDGAMES_ERR_ARGUMENT) /* the one control character that lines let through */
        return app_error("%s, line %ld: a name cannot hold a tab", reader->name, reader->number);
    if (status != BOARDGAMES_ERR_LIMIT)
        return app_check(status, "add a player");
    if (strlen(reader->text) > LCR_MAX_NAME_BYTES)
        return app_error("%s, line %ld: the name is too long; the limit is %d bytes", reader->name,
                         reader->number, LCR_MAX_NAME_BYTES);
    return app_error("%s, line %ld: too many players; the limit is %d", reader->name,
                     reader->number, LCR_MAX_PLAYERS);
}

bool names_read(lcr_game *game, line_reader *reader, bool echo)
{
    /* A slip at the keyboard should not cost the names typed so far. */
    const bool can_retype = system_is_terminal(reader->file);
    uint64_t last_name_end = reader->bytes_read;

    for (line_status status; (status = line_read(reader)) != LINE_END;) {
        if (reader->bytes_read - last_name_end > MAX_BYTES_BETWEEN_NAMES)
            status = LINE_ENDLESS;
        if (status == LINE_ENDLESS || status == LINE_UNREADABLE)
            return line_report(reader, status);
        if (status == LINE_OK && !reader->text[0])
            continue;

        const bool seated =
            status == LINE_OK ? seat_player(game, reader) : line_report(reader, status);
        if (!seated && !can_retype)
            return false;
        if (seated && echo)
            puts(reader->text);
        last_name_end = reader->bytes_read;
    }

    if (reader->first_1252_line > 0)
        app_error("warning: %s, line %ld: not UTF-8, so read as Windows-1252", reader->name,
                  reader->first_1252_line);
    const int players = lcr_game_player_count(game);
    return players >= 2 ||
           app_error("%s: LCR needs at least two players, not %d", reader->name, players);
}
