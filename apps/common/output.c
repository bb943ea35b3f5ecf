/* A file is written as a draft beside it, which takes its place only once it is complete. */
#include "common/common.h"

static char target[PATH_BYTES];
static char draft[PATH_BYTES + sizeof ".draft-XXXXXX"];
static volatile sig_atomic_t has_draft;
static char farewell[2 * PATH_BYTES];

static bool report(const char *path, const char *reason)
{
    return app_error("cannot write '%s': %s", errno == ENAMETOOLONG ? text_excerpt(path) : path,
                     reason);
}

static file_id identify(const char *path)
{
    return system_identify(strcmp(path, "-") == 0 ? NULL : path, stdout);
}

static bool is_same(file_id one, file_id other)
{
    return one.kind == other.kind && one.index == other.index &&
           (one.volume == other.volume || !one.volume || !other.volume);
}

/* Replacing the file behind a standard stream would cut that stream off. */
static FILE *standard_stream_at(const char *path)
{
    if (is_same(identify(path), system_identify(NULL, stdout)))
        return stdout;
    return is_same(identify(path), system_identify(NULL, stderr)) ? stderr : NULL;
}

bool output_spares(const char *path, const char *other)
{
    const file_id id = identify(path);
    const bool is_in_use =
        is_same(id, system_identify(NULL, stdin)) || is_same(id, system_identify(other, stdin));
    return id.kind != IS_FILE || !is_in_use || report(path, "that file is the input or the log");
}

bool output_is_replaced(const char *path)
{
    return identify(path).kind != IS_DEVICE && !standard_stream_at(path);
}

static FILE *open_draft(const char *path)
{
    if (!system_resolve(target, path) || (access(target, W_OK) != 0 && errno != ENOENT))
        return NULL;
    const char *slash = strrchr(target, SLASHES[0]);
    sprintf(draft, "%.*s.draft-XXXXXX", slash ? (int)(slash + 1 - target) : 0, target);
    snprintf(farewell, sizeof farewell, "\n%s: interrupted; '%s' was not changed\n", app_name,
             text_escaped(path));
    has_draft = true; /* already, since an interrupt may come at any moment */
    const int file = system_create_draft(draft, target);
    has_draft = file >= 0;
    return has_draft ? fdopen(file, "wb") : NULL;
}

void output_drop_draft(bool is_interrupted)
{
    if (has_draft && unlink(draft) == 0 && is_interrupted)
        (void)!write(STDERR_FILENO, farewell, (unsigned)strlen(farewell));
    has_draft = false;
}

FILE *output_open(const char *path, const char *spared)
{
    if (!output_spares(path, spared))
        return NULL;
    const char *fault = !*path ? "A file needs a name" : "That is a folder";
    const bool is_refused = !*path || identify(path).kind == IS_FOLDER;
    FILE *file = is_refused ? NULL : standard_stream_at(path);
    if (!file && !is_refused)
        file = output_is_replaced(path) ? open_draft(path) : fopen(path, "wb");
    if (!file)
        report(path, is_refused ? fault : strerror(errno));
    return file;
}

static bool close_synced(FILE *file)
{
    const bool is_synced = fflush(file) == 0 && !ferror(file) && system_sync(fileno(file));
    return fclose(file) == 0 && is_synced;
}

/* Some files can be written but not replaced, such as one that is mounted into a container. */
static bool copy_draft(const char *path)
{
    FILE *source = fopen(draft, "rb");
    FILE *copy = source ? fopen(path, "wb") : NULL;
    const char *outcome = copy ? "may be cut short" : "was not changed";
    for (int byte; copy && (byte = getc(source)) != EOF;)
        putc(byte, copy);
    has_draft = copy && close_synced(copy) && !ferror(source); /* or else it is kept */
    if (!has_draft)
        app_error("cannot replace '%s': %s; it %s, and the new file is kept as '%s'", path,
                  strerror(errno), outcome, draft);
    if (source)
        fclose(source);
    return has_draft;
}

bool output_close(FILE *file, const char *path)
{
    if (file == stdout)
        app_flush();
    if (file == stdout || file == stderr)
        return fflush(file) == 0 && !ferror(file);

    bool is_written = close_synced(file) || report(path, strerror(errno));
    if (is_written && has_draft) {
        has_draft = false; /* it is complete, so an interrupt must leave it */
        is_written = !system_replace(draft, target)
                         ? copy_draft(path)
                         : system_sync_name(target) || report(path, strerror(errno));
    }
    output_drop_draft(false);
    return is_written;
}

bool output_save(const char *path, const char *text)
{
    FILE *file = output_open(path, NULL);
    if (file)
        fputs(text, file);
    return file && output_close(file, path);
}
