#include "lcr/names.h"

#include "common/app.h"
#include "common/args.h"
#include "common/prompt.h"
#include "common/system/system.h"
#include "common/text/csv.h"
#include "common/text/parse.h"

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
                         strchr(name, '\t') ? "cannot hold a tab; keep to one column"
                                            : "must be printable UTF-8");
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

typedef struct name_list {
    line_reader *reader;
    bool is_typed;
    bool is_spreadsheet;
    bool may_have_heading;
    long first_wide_row; /* or 0 */
    char cell[LINE_TEXT_BYTES];
} name_list;

/* The name on the line just read, or "" if there is none. */
static const char *name_on_line(name_list *list)
{
    static const char *const headings[] = {"name", "names", "player", "players", NULL};

    const line_reader *reader = list->reader;
    const char *name = csv_is_empty_row(reader->text) ? "" : reader->text;
    if (list->is_spreadsheet && csv_only_cell(list->cell, name))
        name = list->cell;
    else if (list->is_spreadsheet && list->first_wide_row == 0)
        list->first_wide_row = reader->number;

    const bool is_heading = list->may_have_heading && parse_is_any_word(name, headings);
    list->may_have_heading &= !*name;
    if (is_heading)
        app_remark("%s, line %ld: skipped the heading '%s'", reader->name, reader->number, name);
    return is_heading ? "" : name;
}

static bool seat_from_line(lcr_game *game, const name_list *list, const char *name, names_way way)
{
    static const char *const commands[] = {"done", "end", "exit", "quit", "stop", NULL};

    if (!seat_player(game, name, list->reader->name, "line", list->reader->number))
        return false;
    if (way != NAMES_LISTED && !list->is_typed)
        puts(name); /* as a terminal would have echoed it */
    if (list->is_typed && parse_is_any_word(name, commands))
        app_remark("'%s' is now a player; to end the list, %s", name,
                   way == NAMES_ASKED_UNTIL_BLANK ? "enter an empty line" : "press Ctrl-D");
    return true;
}

static bool seat_from_lines(lcr_game *game, name_list *list, names_way way)
{
    line_reader *reader = list->reader;
    uint64_t last_name_end = reader->bytes_read;
    for (line_status status; (status = line_read(reader)) != LINE_END;) {
        if (reader->bytes_read - last_name_end > MAX_BYTES_BETWEEN_NAMES)
            status = LINE_ENDLESS;
        /* A slip at the keyboard should not cost the names typed so far. */
        if (status != LINE_OK) {
            line_report(reader, status);
            if (status == LINE_BAD && list->is_typed)
                continue;
            return false;
        }
        const char *name = name_on_line(list);
        if (*name) {
            if (!seat_from_line(game, list, name, way) && !list->is_typed)
                return false;
            last_name_end = reader->bytes_read;
        } else if (way == NAMES_ASKED_UNTIL_BLANK && csv_is_empty_row(reader->text) &&
                   (!list->is_typed || has_enough(game, reader->name))) {
            break;
        }
    }
    return true;
}

bool names_read(lcr_game *game, line_reader *reader, names_way way)
{
    const bool is_typed = system_is_terminal(reader->file);
    name_list list = {.reader = reader,
                      .is_typed = is_typed,
                      .is_spreadsheet = csv_is_file_name(reader->name),
                      .may_have_heading = args_text("names") && !is_typed};
    if (!seat_from_lines(game, &list, way))
        return false;
    line_resume(reader);

    if (list.first_wide_row > 0)
        app_remark("warning: %s, line %ld: this may be several columns, but each line is one name",
                   reader->name, list.first_wide_row);
    if (reader->first_1252_line > 0)
        app_remark("warning: %s, line %ld: not UTF-8, so read as Windows-1252", reader->name,
                   reader->first_1252_line);
    return has_enough(game, reader->name);
}

bool names_from_arguments(lcr_game *game, char *const *names)
{
    static const char source[] = "the command line";

    for (int i = 0; names[i]; i++) {
        unicode_trim(names[i]);
        if (!seat_player(game, names[i], source, "name", i + 1))
            return false;
    }
    return has_enough(game, source);
}
