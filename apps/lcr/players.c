/* Seats the players: from the command line, or from a list as people type or save it. */
#include "lcr/lcr.h"

#define CELL_SEPARATORS ",;\t"

typedef struct seating {
    const arguments *args;
    lcr_game *game;
    line_reader *list;     /* or NULL for the command line */
    const char *separator; /* of a spreadsheet, as far as it is known; else NULL */
    bool is_asked, is_typed, has_heading, has_wide_row;
    long last_name_line;
} seating;

static bool chips_fit(const arguments *args, int players)
{
    return !(args->rules & LCR_RULE_WILD) || players * args->chips <= LCR_WILD_MAX_CHIPS;
}

static void clear_table(seating *at)
{
    lcr_game_free(at->game);
    app_require(lcr_game_new(&at->game), "start a game");
    lcr_game_set_rules(at->game, at->args->rules);
}

static bool seat_player(const seating *at, const char *name)
{
    const int seat = lcr_game_player_count(at->game);
    const boardgames_status status =
        chips_fit(at->args, seat + 1) ? lcr_game_add_player(at->game, name) : BOARDGAMES_ERR_LIMIT;
    if (status == BOARDGAMES_OK)
        return lcr_game_set_chips(at->game, seat, at->args->chips) == BOARDGAMES_OK;

    const char *place = line_place(at->list);
    if (status == BOARDGAMES_ERR_ARGUMENT && strchr(name, '\t'))
        return app_error("%s: a name cannot hold a tab; keep to one column", place);
    if (status == BOARDGAMES_ERR_ARGUMENT)
        return app_error("%s: name %d must be printable UTF-8", place, seat + 1);
    if (status != BOARDGAMES_ERR_LIMIT)
        return app_check(status, "add a player");
    if (strlen(name) > LCR_MAX_NAME_BYTES)
        return app_error("%s: the name is too long: over %d bytes", place, LCR_MAX_NAME_BYTES);
    if (at->args->rules & LCR_RULE_WILD)
        return app_error("%s: " WILD_LIMITS, place, LCR_WILD_MAX_PLAYERS, LCR_WILD_MAX_CHIPS);
    return app_error("%s: too many players; the limit is %d", place, LCR_MAX_PLAYERS);
}

static bool has_enough(const lcr_game *game)
{
    const int players = lcr_game_player_count(game);
    return players >= 2 || app_error("LCR needs at least two players, not %d", players);
}

/* Copies a row's first cell, unquoted. Gives the rest of the row, or NULL if a quote stays open. */
static const char *take_cell(char *cell, const char *row, const char *separators)
{
    row += strspn(row, CELL_SEPARATORS " ");
    if (*row == '"') {
        /* Inside quotes, two quotes stand for one. */
        for (row++; *row != '"' || *++row == '"'; *cell++ = *row++)
            if (*row == '\0')
                return NULL;
    } else {
        while (*row && !strchr(separators, *row))
            *cell++ = *row++;
    }
    *cell = '\0';
    return row + strspn(row, CELL_SEPARATORS " \"");
}

/* Cuts a spreadsheet's row down to its cell, if it has just one. */
static bool read_row(seating *at, char *row)
{
    char cell[LINE_BYTES];
    if (*at->separator == ',' && strchr(row, ';'))
        at->separator = ";";
    const char *rest = take_cell(cell, row, CELL_SEPARATORS);
    if (rest && *rest)
        rest = take_cell(cell, row, at->separator);
    if (!rest)
        return app_error("%s: a quote is left open; keep a name to one line", line_place(at->list));

    if (strncmp(row, "sep=", 4) == 0 && strlen(row) <= 5) /* tells Excel the separator */
        row[0] = '\0';
    else if (!*rest)
        text_decode(row, UTF_8, cell, strlen(cell));
    else if (!at->has_wide_row)
        app_error("%s: this may be several columns, but is one name", line_place(at->list));
    at->has_wide_row |= *row && *rest;
    return true;
}

/* A heading comes first, or in a spreadsheet below a title and an empty row. */
static bool skip_heading(seating *at, const char *name)
{
    static const char *const headings[] = {"name", "names", "player", "players", NULL};

    if (!at->args->names || at->is_typed || !parse_word(name, headings))
        return false;
    const char *place = line_place(at->list);
    const bool may_have_title = at->separator && at->list->number > at->last_name_line + 1;
    if (at->has_heading || lcr_game_player_count(at->game) > (may_have_title ? 1 : 0))
        return app_error("%s: '%s' looks like a heading, but is a player", place, name);

    const char *title = lcr_game_player_name(at->game, 0);
    app_error("%s: skipped the heading '%s'", place, name);
    if (title)
        app_error("%s: skipped the title above it, '%s'", place, title);
    clear_table(at);
    at->has_heading = true;
    return true;
}

static bool seat_from_line(seating *at, char *name)
{
    static const char *const commands[] = {"done", "end", "exit", "quit", "stop", NULL};

    if (at->separator && !read_row(at, name))
        return false;
    if (!*name || skip_heading(at, name))
        return true;
    if (!seat_player(at, name))
        return false;
    at->last_name_line = at->list->number;
    at->list->allowance = LINE_USUAL_ALLOWANCE;
    if (at->is_asked && !at->is_typed)
        puts(name); /* as a terminal would have echoed it */
    if (at->is_typed && parse_word(name, commands))
        app_error("'%s' is now a player; to end the list, %s", name,
                  at->args->command == LCR_PLAY ? "enter an empty line" : "press Ctrl-D");
    return true;
}

static void seat_from_list(seating *at, line_reader *list)
{
    const bool ends_at_blank = at->args->command == LCR_PLAY && list->file == stdin;
    const char *suffix = strrchr(list->name, '.');
    if (suffix && parse_word(suffix, (const char *[]){".csv", ".tsv", NULL}))
        at->separator = strcasecmp(suffix, ".csv") == 0 ? "," : "\t";
    at->list = list;
    at->is_asked = ends_at_blank || !at->args->names;
    at->is_typed = system_is_terminal(list->file);

    system_read_ctrl_z(at->is_asked && !ends_at_blank);
    if (at->is_asked)
        puts(ends_at_blank ? "Type the names in turn order, one per line, then an empty line."
                           : "enter LCR player names, one per line, ^Z or ^D to stop");
    app_flush();
    for (line_status status; (status = line_read(list)) != LINE_END;) {
        const bool is_empty = !list->text[strspn(list->text, CELL_SEPARATORS " ")];
        const bool is_good = status == LINE_OK && (is_empty || seat_from_line(at, list->text));
        if (!is_good && !at->is_typed) /* a slip at the keyboard costs only that line */
            exit(EXIT_FAILURE);
        if (is_good && is_empty && ends_at_blank && (!at->is_typed || has_enough(at->game)))
            break;
    }
    system_read_ctrl_z(false);
}

line_reader *players_list(const arguments *args)
{
    return line_open(args->names && strcmp(args->names, "-") != 0 ? args->names : NULL);
}

lcr_game *players_seat(const arguments *args)
{
    if (!chips_fit(args, 2))
        app_fail(EXIT_FAILURE, WILD_LIMITS, LCR_WILD_MAX_PLAYERS, LCR_WILD_MAX_CHIPS);
    seating at = {.args = args};
    clear_table(&at);

    bool is_seated = true;
    char name[LINE_BYTES];
    for (char **word = args->operands; *word && is_seated; word++)
        is_seated = seat_player(&at, text_decode(name, UTF_8, *word, strlen(*word)) ? name : *word);
    for (int seat = 0; seat < args->players && !args->names && is_seated; seat++)
        is_seated = seat_player(&at, "player");
    if (args->names || (!*args->operands && !args->players))
        seat_from_list(&at, players_list(args));
    /* A --position of one seat is a fault of the command line, which is found later. */
    if (!is_seated || ((args->names || !args->position) && !has_enough(at.game)))
        exit(EXIT_FAILURE);
    return at.game;
}
