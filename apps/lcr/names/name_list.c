#include "lcr/names/name_list.h"

#include "console/parse.h"
#include "console/stdout.h"
#include "lcr/names/heading.h"
#include "lcr/names/sheet.h"
#include "lcr/names/sheet_report.h"

#include <string.h>

name_list name_list_open(const char *path, const char *column, line_reader *file,
                         line_reader *input)
{
    if (!path || strcmp(path, "-") == 0)
        return (name_list){input, column, .is_asked = !path, .is_from_option = path != NULL};
    lines_open(file, path);
    return (name_list){file, column, .is_from_option = true};
}

static void warn_if_meant_to_stop(const name_list *list, const char *name)
{
    if (is_one_of(name, (const char *[]){"done", "end", "exit", "help", "quit", "stop", NULL}))
        complain_at(list->lines->where, "'%s' is now a player; to end the list, %s", name,
                    list->ends_at_blank ? "enter an empty line" : "press Ctrl-D");
}

/* A player may be called "Player, Gary", so only a list's first line counts for such a word. */
static bool heads_sheet(const char *line, bool may_be_heading)
{
    return (strpbrk(line, USUAL_SEPARATORS) && mentions_name(line, AS_WORD)) ||
           (may_be_heading && find_heading_in_line(line, NULL).line != NO_LINE);
}

static bool seat_line(const name_list *list, seating seats, bool is_first)
{
    const char *name = list->lines->text;
    const place where = list->lines->where;
    const bool may_have_heading = list->is_from_option && !where.is_typed;
    if (may_have_heading && is_heading(name, NULL)) {
        if (is_first) {
            complain_at(where, "skipped the heading '%s'", name);
            return true;
        }
        complain_at(where, "'%s' looks like a heading, but is a player", name);
    }
    if (!where.is_typed && is_first && refuse_other_kind_of_file(name, where))
        return false;
    if (!where.is_typed && heads_sheet(name, may_have_heading && is_first)) {
        complain_at(
            where,
            "this seems to head a sheet, so give its heading for the names with --column: %s",
            name);
        return false;
    }
    if (!seat_player(seats, name, where))
        return false;

    lines_renew_allowance(list->lines);
    if (where.is_typed)
        warn_if_meant_to_stop(list, name);
    else if (list->is_asked)
        puts(name); /* as a terminal would have echoed it */
    return true;
}

/* A slip at the keyboard costs only that line, but a fault in a file ends the run. */
static bool seat_lines(const name_list *list, seating seats)
{
    line_reader *lines = list->lines;
    const bool is_typed = lines->where.is_typed;
    bool is_first = true;
    for (;;) {
        const line_status status = lines_read(lines);
        if (status == LINES_ENDED)
            return true;
        if (status == LINES_FAILED || (status == LINE_REFUSED && !is_typed))
            return false;
        if (status == LINE_REFUSED)
            continue;

        if (is_empty_row(lines->text)) {
            if (list->ends_at_blank && (!is_typed || has_enough_players(seats.game, lines->where)))
                return true;
            continue;
        }
        if (!seat_line(list, seats, is_first) && !is_typed)
            return false;
        is_first = false;
    }
}

static bool seat_plain_list(const name_list *list, seating seats)
{
    system_read_ctrl_z(list->is_asked && !list->ends_at_blank);
    if (list->ends_at_blank)
        puts("Type the names in turn order, one per line, then an empty line.");
    else if (list->is_asked)
        puts("enter LCR player names, one per line, ^Z or ^D to stop");
    stdout_flush();
    const bool is_seated = seat_lines(list, seats);
    system_read_ctrl_z(false);
    if (is_seated && list->is_from_option)
        report_seated(list->lines->where.file, "", seats.game);
    return is_seated;
}

bool name_list_seat(name_list list, seating seats)
{
    bool is_seated = false;
    if (list.column || is_named_as_sheet(list.lines->where.file))
        is_seated = sheet_seat(list, seats);
    else
        is_seated = seat_plain_list(&list, seats);
    return is_seated && has_enough_players(seats.game, NO_PLACE);
}
