#include "console/saver.h"

#include "console/old_file.h"
#include "console/prompt.h"
#include "console/text.h"
#include "console/typed_path.h"

#include <stdlib.h>
#include <string.h>

/* What a script's run last saw or left in a file that it has saved to. */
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

/* Finds the path's entry, or adds one with what has just been seen there. NULL if it can do
 * neither. */
static known_file *known_file_at(saver *saves, const new_file *file)
{
    char full_path[PATH_BYTES];
    if (!output_is_replaceable(file->path) || !system_full_path(full_path, file->path))
        return NULL;
    for (known_file *known = saves->known_files; known; known = known->next)
        if (strcmp(known->full_path, full_path) == 0)
            return known;

    const size_t path_size = strlen(full_path) + 1;
    known_file *added = malloc(sizeof *added + path_size);
    if (!added)
        return NULL;
    *added = (known_file){saves->known_files, file->seen};
    memcpy(added->full_path, full_path, path_size);
    return saves->known_files = added;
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

/* A person is asked about the file each time, but a script's later saves go by what it left there.
 */
static bool write_game_for_script(saver *saves, new_file *file)
{
    known_file *known = known_file_at(saves, file);
    if (known)
        file->seen = known->seen;
    if (!write_game(saves, file))
        return false;
    known = known_file_at(saves, file); /* a new file has a full path only now */
    if (known)
        known->seen = file->seen;
    return true;
}

void saver_write(saver *saves, const char *typed_path)
{
    char path[TYPED_PATH_BYTES];
    new_file file = {path, .is_save = true, .spared = {saves->spared[0], saves->spared[1]}};
    const permission answer = typed_path_read(path, typed_path)
                                  ? permission_to_write(&file, saves->input)
                                  : WRITE_REFUSED;
    if (answer == PERSON_SAID_NO)
        return;
    const bool is_saved =
        answer == MAY_WRITE &&
        (has_person(saves) ? write_game(saves, &file) : write_game_for_script(saves, &file));
    saves->last_one_failed = !is_saved;
    if (!is_saved)
        return;

    saver_mark_unchanged(saves);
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
