/* Generated sheets, whose players are known, over each separator and each place of the names. */
#include "lcr/names/name_list.h"
#include "lcr/names/sheet_text.h"

/* This comes last, since cmocka's fail() would garble the programs' own. */
#include "support.h"

#include <unistd.h>

const char program_name[] = "test";

enum { SHEETS_OF_EACH_SHAPE = 300, MOST_COLUMNS = 4 };

static const char *const players[] = {"Ann", "Bo", "Cy", "Di", "Ed"};

typedef struct sheet {
    boardgames_rng *rng;
    char separator;
    int columns;
    int name_column;
    int rows;
    bool quotes_every_cell;
    bool has_two_lone_quotes; /* round a note, which no reader can tell from ditto marks */
    buffer text;
} sheet;

typedef enum writer { EXPORTED, EXPORTED_WITHOUT_QUOTING, TYPED, TYPED_IN_SHORT_ROWS } writer;

/* As RFC 4180 has it. */
static void write_cell(sheet *made, const char *cell)
{
    const bool is_quoted =
        made->quotes_every_cell || strpbrk(cell, "\"\n") || strchr(cell, made->separator);
    buffer_add(&made->text, is_quoted ? "\"" : "");
    for (; *cell; cell++)
        buffer_add_bytes(&made->text, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    buffer_add(&made->text, is_quoted ? "\"" : "");
}

/* A note of several lines that starts with a line break or a separator, and ends with one. */
static bool looks_like_dittos(const char *note, char separator)
{
    const char first = note[strspn(note, " ")];
    const char *last = strrchr(note, separator);
    return strchr(note, '\n') && (first == '\n' || first == separator) && last &&
           !last[1 + strspn(last + 1, " ")];
}

static void export_note(sheet *made)
{
    static const char *const pieces[] = {"see me", "x",  " ", "\n", "\n",
                                         ",",      "\"", ";", "|",  "sep=;"};
    buffer note = {0};
    buffer_add(&note, "");
    for (int left = random_below(made->rng, 6); left > 0; left--)
        buffer_add(&note, pieces[random_below(made->rng, COUNT(pieces))]);
    write_cell(made, note.bytes);
    made->has_two_lone_quotes |= looks_like_dittos(note.bytes, made->separator);
    free(note.bytes);
}

static void write_note(sheet *made, writer how)
{
    static const char *const typed[] = {"\"", "\"", " \" ", "8\"", "5'10\"", "see me", "x", "", ""};
    static const char *const unquoted[] = {
        "\"", "\"big", "5'8\"", "\"the boss\" says so", "\"Al\"", "a, b; c", "x", "x", ""};
    if (how == EXPORTED)
        export_note(made);
    else if (how == EXPORTED_WITHOUT_QUOTING)
        buffer_add(&made->text, unquoted[random_below(made->rng, COUNT(unquoted))]);
    else
        buffer_add(&made->text, typed[random_below(made->rng, COUNT(typed))]);
}

static void write_sheet(sheet *made, writer how)
{
    made->rows = 2 + random_below(made->rng, COUNT(players) - 1);
    made->quotes_every_cell = how == EXPORTED && random_below(made->rng, 4) == 0;
    made->has_two_lone_quotes = false;
    made->text.length = 0;
    for (int row = -1; row < made->rows; row++) {
        for (int column = 0; column < made->columns; column++) {
            buffer_add_bytes(&made->text, &made->separator, column > 0);
            if (column == made->name_column)
                write_cell(made, row < 0 ? "Name" : players[row]);
            else if (row < 0)
                write_cell(made, "Note");
            else
                write_note(made, how);
        }
        while (how == TYPED_IN_SHORT_ROWS &&
               made->text.bytes[made->text.length - 1] == made->separator)
            made->text.length--;
        buffer_add(&made->text, "\n");
    }
}

/* Keeps standard error in `said`, since thousands of reports and refusals would bury a failure. */
static bool seat_quietly(name_list list, lcr_game *game, text *said)
{
    FILE *messages = tmpfile();
    assert_non_null(messages);
    const int usual_stderr = dup(STDERR_FILENO);
    dup2(fileno(messages), STDERR_FILENO);
    const bool is_seated = name_list_seat(list, (seating){game, LCR_STARTING_CHIPS});
    dup2(usual_stderr, STDERR_FILENO);
    close(usual_stderr);

    rewind(messages);
    said->chars[fread(said->chars, 1, TEXT_SIZE - 1, messages)] = '\0';
    fclose(messages);
    return is_seated;
}

/* A ditto mark that an inch mark or the start of a line closes makes a valid quoted cell. */
static bool is_excused(writer how, const text *said)
{
    return how == TYPED_IN_SHORT_ROWS && strstr(said->chars, "the lone quote in column");
}

/* False unless the right players are seated. The test fails if others are, without an excuse. */
static bool is_read(const sheet *made, writer how, name_list list)
{
    line_reader lines;
    lines_start(&lines, fmemopen(made->text.bytes, made->text.length, "rb"), "names.csv");
    list.lines = &lines;
    lcr_game *game = NULL;
    assert_ok(lcr_game_new(&game));
    text said;
    const bool is_seated = seat_quietly(list, game, &said);

    bool is_right = lcr_game_player_count(game) == made->rows;
    for (int seat = 0; is_right && seat < made->rows; seat++)
        is_right = strcmp(lcr_game_player_name(game, seat), players[seat]) == 0;
    lcr_game_free(game);
    lines_close(&lines);
    if (is_seated && !is_right && !is_excused(how, &said))
        fail_msg("misread:\n%s", made->text.bytes);
    return is_seated && is_right;
}

static double share_read(char separator, writer how, name_list list)
{
    sheet made = {.rng = seeded((uint64_t)separator), .separator = separator};
    int due = 0;
    int read = 0;
    for (made.columns = 2; made.columns <= MOST_COLUMNS; made.columns++) {
        for (made.name_column = 0; made.name_column < made.columns; made.name_column++) {
            for (int i = 0; i < SHEETS_OF_EACH_SHAPE; i++) {
                write_sheet(&made, how);
                read += is_read(&made, how, list) && !made.has_two_lone_quotes;
                due += !made.has_two_lone_quotes;
            }
        }
    }
    free(made.text.bytes);
    boardgames_rng_free(made.rng);
    return (double)read / due;
}

static const name_list from_file = {.is_from_option = true};
static const name_list above_answers = {.column = "Name", .ends_at_blank = true};

TEST(an_exported_sheet_is_never_misread_and_seldom_refused)
{
    for (const char *separator = USUAL_SEPARATORS; *separator; separator++)
        assert_near(share_read(*separator, EXPORTED, from_file), 1, 0.05);
}

/* Between tabs, a lone quote and then an empty line is a ditto mark in the last row. */
TEST(an_empty_line_in_a_note_does_not_end_a_sheet_above_a_games_answers)
{
    for (const char *separator = ";,|"; *separator; separator++)
        assert_near(share_read(*separator, EXPORTED, above_answers), 1, 0.05);
}

TEST(a_sheet_typed_with_ditto_marks_is_read_between_tabs_and_never_misread)
{
    assert_near(share_read('\t', TYPED, from_file), 1, 0);
    for (const char *separator = ";,|"; *separator; separator++)
        assert_true(share_read(*separator, TYPED, from_file) > 0);
}

TEST(tabs_with_no_quoting_are_never_misread_and_mostly_read)
{
    assert_true(share_read('\t', EXPORTED_WITHOUT_QUOTING, from_file) > 0.9);
}

TEST(short_rows_with_ditto_marks_are_never_misread_in_silence)
{
    assert_true(share_read('\t', TYPED_IN_SHORT_ROWS, from_file) > 0.75);
    for (const char *separator = ";,|"; *separator; separator++)
        assert_true(share_read(*separator, TYPED_IN_SHORT_ROWS, from_file) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exported_sheet_is_never_misread_and_seldom_refused),
        cmocka_unit_test(an_empty_line_in_a_note_does_not_end_a_sheet_above_a_games_answers),
        cmocka_unit_test(a_sheet_typed_with_ditto_marks_is_read_between_tabs_and_never_misread),
        cmocka_unit_test(tabs_with_no_quoting_are_never_misread_and_mostly_read),
        cmocka_unit_test(short_rows_with_ditto_marks_are_never_misread_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
