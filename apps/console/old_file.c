#include "console/old_file.h"

#include "console/content.h"
#include "console/parse.h"
#include "console/prompt.h"
#include "console/text.h"

#include <string.h>
#include <unistd.h>

/* The file may hold any bytes, so this reads only its start, and complains of nothing. */
static bool read_start(char start[LINE_MAX_BYTES], const char *path)
{
    memset(start, 0, LINE_MAX_BYTES);
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    (void)!fread(start, 1, LINE_MAX_BYTES - 1, file);
    const bool is_read = !ferror(file);
    fclose(file);
    return is_read;
}

static content content_at(const char *path)
{
    char start[LINE_MAX_BYTES];
    if (!read_start(start, path))
        return UNREADABLE_CONTENT;
    for (char *line = strtok(start, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        text_trim(line);
        if (*line)
            return content_of(line);
    }
    return OTHER_CONTENT;
}

/* An FNV hash of the file's size and its start, by which a yes is tied to that very file. */
static uint64_t fingerprint_of(const char *path)
{
    char start[LINE_MAX_BYTES];
    read_start(start, path);
    uint64_t hash = system_identify_path(path).size;
    for (size_t i = 0; i < sizeof start; i++)
        hash = hash * 0x100000001B3 ^ (unsigned char)start[i];
    return hash;
}

static bool is_same_kind(const new_file *file, content old)
{
    return file->is_save ? content_is_save(old) : old == A_LOG;
}

static permission ask_person(const char *path, content old, line_reader *input)
{
    static const char question[] = "'%s' exists, and is %s. Replace it? (y/n) ";

    if (!system_is_terminal(stdout)) /* or the program would seem to hang */
        note(question, path, content_name(old));
    const char *answer = prompt_ask(input, question, path, content_name(old));
    if (answer && is_one_of(answer, (const char *[]){"y", "yes", NULL}))
        return MAY_WRITE;
    complain_at(prompt_place(input), "'%s' is kept; choose another name", path);
    return PERSON_SAID_NO;
}

permission permission_to_write(new_file *file, line_reader *input)
{
    const char *path = file->path;
    if (!output_may_overwrite(path, file->spared[0]) ||
        !output_may_overwrite(path, file->spared[1]) || !output_can_write(path))
        return WRITE_REFUSED;
    if (!output_would_erase(path))
        return MAY_WRITE;

    const content old = content_at(path);
    if (is_same_kind(file, old) && (file->is_routine || !input->where.is_typed))
        return MAY_WRITE;
    if (!input->where.is_typed) {
        complain("'%s' is %s, so a %s does not replace it; delete it, or choose another name", path,
                 content_name(old), file->is_save ? "save" : "log");
        return WRITE_REFUSED;
    }
    const uint64_t shown = fingerprint_of(path); /* the file may change while the question waits */
    const permission answer = ask_person(path, old, input);
    if (answer == MAY_WRITE)
        file->expendable = shown;
    return answer;
}

const char *obstacle_to(const new_file *file)
{
    const file_id id = system_identify_path(file->path);
    if (id.kind != IS_FILE || id.size == 0)
        return NULL;
    const content old = content_at(file->path);
    if (!is_same_kind(file, old) && fingerprint_of(file->path) != file->expendable)
        return content_name(old);
    return access(file->path, W_OK) == 0 ? NULL : "read-only";
}

write_outcome new_file_close(new_file *file, output *out)
{
    if (!output_close(out))
        return WRITE_FAILED;
    if (!out->draft[0])
        return WRITTEN;
    /* A draft that took a write-only mode cannot show its kind later, so it is known by this. */
    const uint64_t own = fingerprint_of(out->draft);
    const char *obstacle = obstacle_to(file);
    if (obstacle) {
        char reason[64];
        snprintf(reason, sizeof reason, "it is now %s", obstacle);
        output_keep_draft(out, reason);
        return KEPT_AS_DRAFT;
    }
    file->expendable = own;
    return output_put_in_place(out) ? WRITTEN : WRITE_FAILED;
}
