#include "console/saver.h"

#include "console/old_file.h"
#include "console/prompt.h"
#include "console/text.h"
#include "console/typed_path.h"

#include <stdlib.h>
#include <string.h>

/* What a script's last save left in a file. A person is asked about the file each time instead. */
typedef struct known_file {
    struct known_file *next;
    fingerprint seen;
    char full_path[];
} known_file;

static bool has_person(const saver *saves)
{
    return saves->input->where.is_typed;
}

/* The caller frees it. NULL if memory ran out. */
static char *text_of_game(const saver *saves)
{
    const size_t size = saves->format(saves->game, NULL, 0) + 1;
    char *text = malloc(size);
    saves->format(saves->game, text, size);
    return text;
}

/* Its size is 0 if memory ran out. */
static fingerprint fingerprint_of_game(const saver *saves)
{
    fingerprint print = {0};
    char *text = text_of_game(saves);
    fingerprint_add(&print, text, text ? strlen(text) : 0);
    free(text);
    return print;
}

void saver_mark_unchanged(saver *saves)
{
    if (has_person(saves))
        saves->unchanged_game = fingerprint_of_game(saves);
}

bool saver_end(saver *saves)
{
    while (saves->known_files) {
        known_file *first = saves->known_files;
        saves->known_files = first->next;
        free(first);
    }
    return !saves->last_one_failed;
}

static known_file *find_known_file(const saver *saves, const char *path)
{
    char full_path[PATH_BYTES];
    known_file *known = system_full_path(full_path, path) ? saves->known_files : NULL;
    while (known && strcmp(known->full_path, full_path) != 0)
        known = known->next;
    return known;
}

/* Without an entry, the next save judges the file afresh. */
static void remember_file(saver *saves, const new_file *file)
{
    known_file *known = find_known_file(saves, file->path);
    if (known) {
        known->seen = file->seen;
        return;
    }
    char full_path[PATH_BYTES];
    if (!output_is_replaceable(file->path) || !system_full_path(full_path, file->path))
        return;
    const size_t path_size = strlen(full_path) + 1;
    known = malloc(sizeof *known + path_size);
    if (!known)
        return;
    *known = (known_file){saves->known_files, file->seen};
    memcpy(known->full_path, full_path, path_size);
    saves->known_files = known;
}

static permission permission_to_save(const saver *saves, new_file *file)
{
    const known_file *known = find_known_file(saves, file->path);
    if (!known)
        return permission_to_write(file, saves->input);
    file->seen = known->seen;
    return MAY_WRITE;
}

static bool write_game(const saver *saves, new_file *file)
{
    char *text = text_of_game(saves);
    output out;
    const bool is_open = succeeded(text ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY, "save") &&
                         new_file_open(file, &out);
    if (is_open)
        fputs(text, out.file);
    free(text);
    return is_open && new_file_close(file, &out) == WRITTEN;
}

void saver_write(saver *saves, const char *typed_path)
{
    char path[TYPED_PATH_BYTES];
    new_file file = {path, .is_save = true, .spared = {saves->spared[0], saves->spared[1]}};
    const permission answer =
        typed_path_read(path, typed_path) ? permission_to_save(saves, &file) : WRITE_REFUSED;
    if (answer == PERSON_SAID_NO)
        return;
    saves->last_one_failed = answer == WRITE_REFUSED || !write_game(saves, &file);
    if (saves->last_one_failed)
        return;

    saver_mark_unchanged(saves);
    if (!has_person(saves))
        remember_file(saves, &file);
    char shown[TYPED_PATH_BYTES];
    text_escape(shown, sizeof shown, path);
    printf("Saved to %s.\n", shown);
}

bool saver_lets_quit(const saver *saves)
{
    if (!has_person(saves))
        return true;
    const fingerprint now = fingerprint_of_game(saves);
    if (now.size > 0 && fingerprints_match(&now, &saves->unchanged_game))
        return true;
    return prompt_yes_or_no(saves->input, "Quit without saving?") != SAID_NO;
}
