#include "console/output.h"

#include "console/message.h"
#include "console/stdout.h"
#include "console/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The output whose draft an interrupt or an exit must remove, or NULL. */
static const output *volatile unfinished;

static void complain_of(const char *path, const char *reason)
{
    if (strlen(path) >= PATH_BYTES)
        complain("cannot write '%s': %s", text_excerpt(path).text, reason);
    else
        complain("cannot write '%s': %s", path, reason);
}

static file_id identify(const char *path)
{
    return strcmp(path, "-") == 0 ? system_identify_stream(stdout) : system_identify_path(path);
}

static bool is_same_file(file_id one, file_id other)
{
    const bool volumes_agree = one.volume == other.volume || one.volume == 0 || other.volume == 0;
    return one.kind == other.kind && volumes_agree && one.number[0] == other.number[0] &&
           one.number[1] == other.number[1];
}

/* Replacing the file behind a standard stream would cut that stream off. */
static FILE *standard_stream_at(const char *path)
{
    const file_id id = identify(path);
    if (is_same_file(id, system_identify_stream(stdout)))
        return stdout;
    if (is_same_file(id, system_identify_stream(stderr)))
        return stderr;
    return NULL;
}

/* A path such as /dev/fd/3 can reach a file that has no name, or whose name cannot be learnt. */
static bool is_nameless_file(const char *path)
{
    const file_id id = identify(path);
    char target[PATH_BYTES];
    return id.kind == IS_FILE && system_resolve(target, path) &&
           (system_is_descriptor(target) || !is_same_file(id, system_identify_path(target)));
}

static bool is_input_or(const char *path, const char *spared)
{
    const file_id id = identify(path);
    return id.kind == IS_FILE && (is_same_file(id, system_identify_stream(stdin)) ||
                                  (spared && is_same_file(id, system_identify_path(spared))));
}

/* Only a file that exists can be known by any name, so a missing one is made for a moment. */
bool output_may_overwrite(const char *path, const char *spared)
{
    char missing[PATH_BYTES];
    const bool is_missing =
        spared && identify(spared).kind == IS_ABSENT && system_resolve(missing, spared);
    const int stand_in = is_missing ? open(missing, O_WRONLY | O_CREAT | O_EXCL, 0600) : -1;
    if (stand_in >= 0)
        close(stand_in);
    const bool is_refused = is_input_or(path, spared);
    if (stand_in >= 0)
        unlink(missing);

    if (is_refused)
        complain_of(path, "that file is the input or the log");
    return !is_refused;
}

bool output_would_erase(const char *path)
{
    const file_id id = identify(path);
    return id.kind == IS_FILE && id.size > 0 && !standard_stream_at(path);
}

bool output_is_replaceable(const char *path)
{
    return identify(path).kind != IS_DEVICE && !standard_stream_at(path) && !is_nameless_file(path);
}

static FILE *open_draft(output *out)
{
    if (!system_resolve(out->target, out->path))
        return NULL;

    const char *last_slash = strrchr(out->target, SLASHES[0]);
    const size_t folder_length = last_slash ? (size_t)(last_slash + 1 - out->target) : 0;
    memcpy(out->draft, out->target, folder_length);
    memcpy(out->draft + folder_length, ".draft-XXXXXX", sizeof ".draft-XXXXXX");
    char shown[PATH_BYTES];
    text_escape(shown, sizeof shown, out->path);
    snprintf(out->farewell, sizeof out->farewell, "\n%s: interrupted; '%s' was not changed\n",
             program_name, shown);

    unfinished = out; /* already, since an interrupt may come at any moment */
    const int file = system_create_draft(out->draft, out->target);
    if (file < 0) {
        unfinished = NULL;
        return NULL;
    }
    return fdopen(file, "wb");
}

bool output_open(output *out, const char *path)
{
    if (!*path) {
        complain_of(path, "A file needs a name");
        return false;
    }
    if (identify(path).kind == IS_FOLDER) {
        complain_of(path, "That is a folder");
        return false;
    }

    *out = (output){.file = standard_stream_at(path), .path = path};
    if (!out->file)
        out->file = output_is_replaceable(path) ? open_draft(out) : fopen(path, "wb");
    if (!out->file) {
        complain_of(path, strerror(errno));
        output_tidy_up(false);
    }
    return out->file != NULL;
}

bool output_is_writable(const char *path)
{
    return access(path, W_OK) == 0 || errno == ENOENT;
}

bool output_can_write(const char *path)
{
    /* Opening these would do harm. A pipe's reader would take the closing for the end. */
    if (!output_is_replaceable(path))
        return true;
    output trial;
    if (!output_open(&trial, path))
        return false;
    output_discard(&trial);
    const bool is_writable = output_is_writable(path);
    if (!is_writable)
        complain_of(path, strerror(errno));
    return is_writable;
}

static bool sync_and_close(FILE *file)
{
    const bool is_synced = fflush(file) == 0 && !ferror(file) && system_sync(fileno(file));
    return fclose(file) == 0 && is_synced;
}

static void complain_and_keep_draft(const output *out, const char *reason,
                                    const char *fate_of_old_file)
{
    complain("cannot replace '%s': %s; it %s, and the new file is kept as '%s'", out->path, reason,
             fate_of_old_file, out->draft);
}

static bool copy_over_old_file(const output *out, FILE *draft)
{
    FILE *old = fopen(out->target, "wb");
    if (!old) {
        complain_and_keep_draft(out, strerror(errno), "was not changed");
        return false;
    }
    for (int byte = getc(draft); byte != EOF; byte = getc(draft))
        putc(byte, old);
    const bool is_copied = sync_and_close(old) && !ferror(draft);
    if (!is_copied)
        complain_and_keep_draft(out, strerror(errno), "may be cut short");
    return is_copied;
}

/* Some files can be written but not replaced, such as one that is mounted into a container. */
static bool copy_draft(const output *out)
{
    FILE *draft = fopen(out->draft, "rb");
    if (!draft) {
        complain_and_keep_draft(out, strerror(errno), "was not changed");
        return false;
    }
    const bool is_copied = copy_over_old_file(out, draft);
    fclose(draft);
    if (is_copied)
        unlink(out->draft);
    return is_copied;
}

bool output_put_in_place(const output *out)
{
    const bool is_replaced = system_replace(out->draft, out->target);
    unfinished = NULL; /* while it is copied, the draft is the only whole file */
    if (!is_replaced)
        return copy_draft(out);
    const bool is_synced = system_sync_name(out->target);
    if (!is_synced)
        complain_of(out->path, strerror(errno));
    return is_synced;
}

void output_keep_draft(const output *out, const char *reason)
{
    unfinished = NULL;
    chmod(out->draft, S_IRUSR | S_IWUSR); /* it took the mode of a file that it does not replace */
    complain_and_keep_draft(out, reason, "was not changed");
}

bool output_close(output *out)
{
    if (out->file == stdout) {
        stdout_flush();
        return true;
    }
    if (out->file == stderr)
        return fflush(stderr) == 0 && !ferror(stderr);

    if (!sync_and_close(out->file)) {
        complain_of(out->path, strerror(errno));
        output_tidy_up(false);
        return false;
    }
    return true;
}

void output_discard(output *out)
{
    if (out->file != stdout && out->file != stderr)
        fclose(out->file);
    output_tidy_up(false);
}

void output_tidy_up(bool is_interrupted)
{
    const output *out = unfinished;
    if (out && unlink(out->draft) == 0 && is_interrupted)
        (void)!write(STDERR_FILENO, out->farewell, (unsigned)strlen(out->farewell));
    unfinished = NULL;
}
