/* The log of `lcr play`, which can be wound back, and which its file keeps up with. */
#include "lcr/lcr.h"

static const char *path; /* or NULL */
static text_buffer text;
static uint64_t last_turn;
static size_t bytes_in_file;

void play_log_start(const arguments *args)
{
    path = args->output;
    text_append(&text, "");
    /* A draft finds a bad path early. A pipe stays shut: its reader would take that for the end. */
    if (!path || system_identify(path, NULL).kind == IS_DEVICE)
        return;
    FILE *file = output_open(path, args->load ? args->load : args->names);
    if (!file || (output_is_replaced(path) && fclose(file) != 0))
        exit(EXIT_FAILURE);
    output_drop_draft(false);
}

void play_log_follow(const lcr_game *game)
{
    char line[LOG_LINE_BYTES];
    if (path && lcr_game_turn_count(game) > last_turn &&
        lcr_game_format_turn(game, line, sizeof line))
        text_append(&text, line);
    for (; text.length > 0 && last_turn > lcr_game_turn_count(game); last_turn--)
        /* A turn that completed a round has the pot and a blank line after it. */
        for (int lines = text.bytes[text.length - 2] == '\n' ? 3 : 1; lines > 0;) {
            text.bytes[--text.length] = '\0';
            lines -= text.length == 0 || text.bytes[text.length - 1] == '\n';
        }
    last_turn = lcr_game_turn_count(game);
}

/* Adding nothing creates the file, which is how `save` can tell it under any name. */
void play_log_write(void)
{
    if (!path || !output_is_replaced(path))
        return;
    const bool only_grew = bytes_in_file > 0 ? text.length >= bytes_in_file : text.length == 0;
    FILE *file = only_grew ? fopen(path, "ab") : NULL;
    const bool is_added = file && fputs(text.bytes + bytes_in_file, file) != EOF;
    const bool is_written =
        file ? fclose(file) == 0 && is_added : !only_grew && output_save(path, text.bytes);
    bytes_in_file = is_written ? text.length : 0;
}

bool play_log_finish(const char *result, bool broke_off)
{
    text_append(&text, result);
    return !path || (broke_off && text.length == 0) || output_save(path, text.bytes);
}
