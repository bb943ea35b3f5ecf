#include "common/output.h"

#include "common/app.h"
#include "common/system.h"

#include <errno.h>
#include <string.h>

static bool report_failure(const output *out)
{
    if (out->file == stdout)
        return app_flush();
    return app_error("cannot write '%s': %s", out->path, strerror(errno));
}

static bool is_read_from(const char *path, FILE *source)
{
    return system_path_kind(path) == PATH_FILE &&
           (system_is_same_file(path, source) || system_is_same_file(path, stdin));
}

bool output_open(output *out, const char *path, FILE *source)
{
    *out = (output){0};
    if (strlen(path) >= sizeof out->path)
        return app_error("cannot write '%.40s...': %s", path, strerror(ENAMETOOLONG));
    snprintf(out->path, sizeof out->path, "%s", path);
    snprintf(out->farewell, sizeof out->farewell, "\n%s: interrupted; '%s' was not changed\n",
             app_name(), path);

    const bool is_dash = strcmp(path, "-") == 0;
    if (!is_dash && system_path_kind(path) == PATH_FOLDER)
        return app_error("cannot write '%s': That is a folder", path);
    if (is_read_from(is_dash ? "/dev/stdout" : path, source))
        return app_error("cannot write '%s': the input comes from that file", path);

    /* Replacing the file behind a standard stream would cut that stream off. */
    if (is_dash || system_is_same_file(path, stdout)) {
        out->file = stdout;
    } else if (system_is_same_file(path, stderr)) {
        out->file = stderr;
    } else {
        out->is_draft = system_path_kind(path) != PATH_OTHER;
        out->file = out->is_draft ? system_open_draft(path, out->farewell) : fopen(path, "wb");
    }
    return out->file || report_failure(out);
}

bool output_write(output *out, const char *text)
{
    return fputs(text, out->file) != EOF || report_failure(out);
}

bool output_flush(output *out)
{
    return (fflush(out->file) == 0 && (!out->is_draft || system_sync_draft(out->file))) ||
           report_failure(out);
}

bool output_close(output *out, bool keep)
{
    keep = keep && output_flush(out);
    FILE *file = out->file;
    out->file = NULL;
    if (file != stdout && file != stderr && fclose(file) != 0 && keep)
        keep = report_failure(out);
    if (out->is_draft && keep && !system_install_draft())
        keep = report_failure(out);
    if (out->is_draft && !keep)
        system_discard_draft();
    return keep;
}
