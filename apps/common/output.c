#include "common/output.h"

#include "common/app.h"
#include "common/system/system.h"

#include <errno.h>
#include <string.h>

static bool report_path(const char *path)
{
    const int error = errno;
    return app_error("cannot write '%s': %s", error == ENAMETOOLONG ? app_excerpt(path) : path,
                     strerror(error));
}

static bool report_failure(const output *out)
{
    return out->file == stdout ? app_flush() : report_path(out->path);
}

static bool is_input(const char *path, const char *input)
{
    FILE *file = input && system_path_kind(input) == PATH_FILE ? fopen(input, "rb") : NULL;
    const bool is_read =
        system_is_same_file(path, stdin) || (file && system_is_same_file(path, file));
    if (file)
        fclose(file);
    return is_read && system_path_kind(path) == PATH_FILE;
}

/* Leaves a device or a pipe unopened, since its reader would take a close for the end. */
static bool prepare(output *out, const char *path, const char *input)
{
    static char farewell[4096];

    *out = (output){.path = path};
    const bool is_dash = strcmp(path, "-") == 0;
    if (is_input(is_dash ? "/dev/stdout" : path, input))
        return app_error("cannot write '%s': the input comes from that file", path);

    /* Replacing the file behind a standard stream would cut that stream off. */
    if (is_dash || system_is_same_file(path, stdout))
        out->file = stdout;
    else if (system_is_same_file(path, stderr))
        out->file = stderr;
    const path_kind kind = out->file ? PATH_DEVICE : system_path_kind(path);
    if (kind == PATH_DEVICE)
        return true;
    if (!*path)
        return app_error("cannot write a file without a name");
    if (kind == PATH_FOLDER)
        return app_error("cannot write '%s': That is a folder", path);

    snprintf(farewell, sizeof farewell, "\n%s: interrupted; '%s' was not changed\n", app_name(),
             path);
    out->is_draft = true;
    out->file = system_open_draft(path, farewell);
    return out->file || report_failure(out);
}

bool output_check(const char *path, const char *input)
{
    output out;
    if (!prepare(&out, path, input))
        return false;
    if (out.is_draft)
        output_close(&out, false);
    return true;
}

bool output_open(output *out, const char *path, const char *input)
{
    if (!prepare(out, path, input))
        return false;
    out->file = out->file ? out->file : fopen(path, "wb");
    return out->file || report_failure(out);
}

bool output_write(const output *out, const char *text)
{
    return fputs(text, out->file) != EOF || report_failure(out);
}

static bool copy_file(const char *source_path, const char *path)
{
    FILE *source = fopen(source_path, "rb");
    if (!source)
        return false;
    FILE *target = fopen(path, "wb");
    bool copied = target != NULL;
    for (int byte; copied && (byte = getc(source)) != EOF;)
        copied = putc(byte, target) != EOF;
    copied = copied && !ferror(source) && fflush(target) == 0 && system_sync_file(target);
    fclose(source);
    return target && fclose(target) == 0 && copied;
}

/* Some files can be written but not replaced, such as one that is mounted into a container. */
static bool install_draft(const char *path)
{
    const char *draft = system_release_draft();
    if (system_rename_draft())
        return system_sync_folder() || report_path(path);
    if (!copy_file(draft, path))
        return app_error("cannot replace '%s': %s; the new file is kept as '%s'", path,
                         strerror(errno), draft);
    remove(draft);
    return true;
}

bool output_close(const output *out, bool keep)
{
    if (keep && (fflush(out->file) != 0 || (out->is_draft && !system_sync_file(out->file))))
        keep = report_failure(out);
    const bool is_standard = out->file == stdout || out->file == stderr;
    if (!is_standard && fclose(out->file) != 0 && keep)
        keep = report_path(out->path);
    if (out->is_draft && !keep)
        remove(system_release_draft());
    return keep && (!out->is_draft || install_draft(out->path));
}

bool output_save(const char *path, const char *input, const char *text)
{
    output out;
    return output_open(&out, path, input) && output_close(&out, output_write(&out, text));
}
