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
    buffer text;
} sheet;

typedef void (*note_writer)(sheet *made);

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

static void export_note(sheet *made)
{
    static const char *const pieces[] = {"see me", "x", " ", "\n", "\n", ",", "\"", ";", "sep=;"};
    buffer note = {0};
    buffer_add(&note, "");
    for (int left = random_below(made->rng, 6); left > 0; left--)
        buffer_add(&note, pieces[random_below(made->rng, COUNT(pieces))]);
    write_cell(made, note.bytes);
    free(note.bytes);
}

static void type_note(sheet *made)
{
    static const char *const notes[] = {"\"", "\"", " \" ", "8\"", "5'10\"", "see me", "x", ""};
    buffer_add(&made->text, notes[random_below(made->rng, COUNT(notes))]);
}

static void write_sheet(sheet *made, note_writer write_note)
{
    made->rows = 2 + random_below(made->rng, COUNT(players) - 1);
    made->quotes_every_cell = write_note == export_note && random_below(made->rng, 4) == 0;
    made->text.length = 0;
    for (int row = -1; row < made->rows; row++) {
        for (int column = 0; column < made->columns; column++) {
            if (column == made->name_column)
                write_cell(made, row < 0 ? "Name" : players[row]);
            else if (row < 0)
                write_cell(made, "Note");
            else
                write_note(made);
            buffer_add_bytes(&made->text, column + 1 < made->columns ? &made->separator : "\n", 1);
        }
    }
}

/* Thousands of reports and refusals would bury a failure. */
static bool seat_quietly(name_list list, lcr_game *game)
{
    const int usual_stderr = dup(STDERR_FILENO);
    assert_non_null(freopen("/dev/null", "w", stderr));
    const bool is_seated = name_list_seat(list, (seating){game, LCR_STARTING_CHIPS});
    fflush(stderr);
    dup2(usual_stderr, STDERR_FILENO);
    close(usual_stderr);
    return is_seated;
}

/* False if the sheet is refused. The test fails if it is misread. */
static bool is_read(const sheet *made, name_list list)
{
    line_reader lines;
    lines_start(&lines, fmemopen(made->text.bytes, made->text.length, "rb"), "names.csv");
    list.lines = &lines;
    lcr_game *game = NULL;
    assert_ok(lcr_game_new(&game));
    const bool is_seated = seat_quietly(list, game);

    bool is_right = lcr_game_player_count(game) == made->rows;
    for (int seat = 0; is_right && seat < made->rows; seat++)
        is_right = strcmp(lcr_game_player_name(game, seat), players[seat]) == 0;
    lcr_game_free(game);
    lines_close(&lines);
    if (is_seated && !is_right)
        fail_msg("misread:\n%s", made->text.bytes);
    return is_seated;
}

static double share_read(char separator, note_writer write_note, name_list list)
{
    sheet made = {.rng = seeded((uint64_t)separator), .separator = separator};
    int tried = 0;
    int read = 0;
    for (made.columns = 2; made.columns <= MOST_COLUMNS; made.columns++) {
        for (made.name_column = 0; made.name_column < made.columns; made.name_column++) {
            for (int i = 0; i < SHEETS_OF_EACH_SHAPE; i++, tried++) {
                write_sheet(&made, write_note);
                read += is_read(&made, list);
            }
        }
    }
    free(made.text.bytes);
    boardgames_rng_free(made.rng);
    return (double)read / tried;
}

static const name_list from_file = {.is_from_option = true};
static const name_list above_answers = {.column = "Name", .ends_at_blank = true};

TEST(an_exported_sheet_is_never_misread_and_seldom_refused)
{
    for (const char *separator = USUAL_SEPARATORS; *separator; separator++)
        assert_near(share_read(*separator, export_note, from_file), 1, 0.05);
}

/* Between tabs, a lone quote and then an empty line is a ditto mark in the last row. */
TEST(an_empty_line_in_a_note_does_not_end_a_sheet_above_a_games_answers)
{
    for (const char *separator = ";,|"; *separator; separator++)
        assert_near(share_read(*separator, export_note, above_answers), 1, 0.05);
}

TEST(a_sheet_typed_with_ditto_marks_is_read_between_tabs_and_never_misread)
{
    assert_near(share_read('\t', type_note, from_file), 1, 0);
    for (const char *separator = ";,|"; *separator; separator++)
        assert_true(share_read(*separator, type_note, from_file) > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exported_sheet_is_never_misread_and_seldom_refused),
        cmocka_unit_test(an_empty_line_in_a_note_does_not_end_a_sheet_above_a_games_answers),
        cmocka_unit_test(a_sheet_typed_with_ditto_marks_is_read_between_tabs_and_never_misread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
