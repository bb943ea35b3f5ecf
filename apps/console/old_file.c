#include "console/old_file.h"

#include "console/content.h"
#include "console/prompt.h"
#include "console/text.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* The file may hold any bytes, so this reads only its start, and complains of nothing. */
static content content_at(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return UNREADABLE_CONTENT;
    char start[LINE_MAX_BYTES] = "";
    (void)!fread(start, 1, sizeof start - 1, file);
    const bool is_read = !ferror(file);
    fclose(file);
    if (!is_read)
        return UNREADABLE_CONTENT;

    for (char *line = strtok(start, "\r\n"); line; line = strtok(NULL, "\r\n")) {
        text_trim(line);
        if (*line)
            return content_of(line);
    }
    return OTHER_CONTENT;
}

static permission ask_person(const char *path, content old, line_reader *input)
{
    char question[PATH_BYTES + 128];
    snprintf(question, sizeof question, "'%s' exists, and is %s. Replace it?", path,
             content_name(old));
    if (prompt_yes_or_no(input, question) == SAID_YES)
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
    file->seen = (fingerprint){0};
    if (!output_would_erase(path))
        return MAY_WRITE;

    const content old = content_at(path);
    const bool is_same_kind = file->is_save ? content_is_save(old) : old == A_LOG;
    if (!is_same_kind && !input->where.is_typed) {
        complain("'%s' is %s, so a %s does not replace it; delete it, or choose another name", path,
                 content_name(old), file->is_save ? "save" : "log");
        return WRITE_REFUSED;
    }
    /* This comes before the question, since the file may change while that waits. */
    file->seen = fingerprint_of_file(path);
    if (is_same_kind && (file->is_routine || !input->where.is_typed))
        return MAY_WRITE;
    return ask_person(path, old, input);
}

/* NULL if a write would lose only what was seen at the path; or else why it must not go on. */
static const char *obstacle_at(const char *path, const fingerprint *seen)
{
    if (output_would_erase(path)) {
        const fingerprint now = fingerprint_of_file(path);
        if (!fingerprints_match(&now, seen))
            return "something else has written to it";
    }
    return output_is_writable(path) ? NULL : strerror(errno);
}

/* A file that is written directly has no draft, so it is looked at before it is opened. */
bool new_file_open(const new_file *file, output *out)
{
    const char *path = file->path;
    const bool erases_now = !output_is_replaceable(path) && output_would_erase(path);
    const char *obstacle = erases_now ? obstacle_at(path, &file->seen) : NULL;
    if (obstacle)
        complain("cannot replace '%s': %s; it was not changed", path, obstacle);
    return !obstacle && output_open(out, path);
}

write_outcome new_file_close(new_file *file, output *out)
{
    if (!output_close(out))
        return WRITE_FAILED;
    if (!out->draft[0])
        return WRITTEN;

    const fingerprint own = file->is_written_once ? file->seen : fingerprint_of_file(out->draft);
    const char *obstacle = obstacle_at(out->target, &file->seen);
    if (obstacle)
        output_keep_draft(out, obstacle);
    else if (!output_put_in_place(out))
        return WRITE_FAILED;
    file->seen = own;
    return obstacle ? KEPT_AS_DRAFT : WRITTEN;
}

/* An append loses nothing, so a change that keeps the size is left for the next whole write. */
bool new_file_append(new_file *file, const char *text, size_t length)
{
    FILE *stream = fopen(file->path, "r+b");
    if (!stream)
        return false;
    setvbuf(stream, NULL, _IONBF, 0); /* or closing would try the rest again */
    const off_t end = (off_t)file->seen.size;
    const bool has_size_seen = fseeko(stream, 0, SEEK_END) == 0 && ftello(stream) == end;
    const bool is_written = has_size_seen && fwrite(text, 1, length, stream) == length;
    if (is_written)
        fingerprint_add(&file->seen, text, length);
    else if (has_size_seen)
        (void)!ftruncate(fileno(stream), end);
    return fclose(stream) == 0 && is_written;
}
