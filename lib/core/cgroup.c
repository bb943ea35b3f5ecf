#include "core/cgroup.h"

#include <boardgames/options.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__

enum { PATH_BYTES = 4096 };

/* The first or second number in a file. Infinite if it is missing, "max" or -1. */
static double read_limit(const char *group, const char *name, int index)
{
    char path[PATH_BYTES];
    char line[64];
    FILE *file =
        snprintf(path, sizeof path, "%s/%s", group, name) < PATH_BYTES ? fopen(path, "re") : NULL;
    if (!file)
        return INFINITY;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    const double number = strtod(line + (index > 0 ? strcspn(line, " ") : 0), NULL);
    return number > 0 ? number : INFINITY;
}

/* Tries the files of cgroup v2 and of v1. With neither, a share is NaN, which fmin() ignores. */
static void tighten_to(boardgames_cgroup *limits, const char *group)
{
    const double bytes =
        fmin(read_limit(group, "memory.max", 0), read_limit(group, "memory.high", 0));
    const double v1_bytes = read_limit(group, "memory.limit_in_bytes", 0);
    const double share = read_limit(group, "cpu.max", 0) / read_limit(group, "cpu.max", 1);
    const double v1_share =
        read_limit(group, "cpu.cfs_quota_us", 0) / read_limit(group, "cpu.cfs_period_us", 0);
    limits->bytes = fmin(limits->bytes, fmin(bytes, v1_bytes));
    limits->cores = fmin(limits->cores, fmin(share, v1_share));
}

boardgames_cgroup boardgames_cgroup_read(const char *root)
{
    boardgames_cgroup limits = {INFINITY, INFINITY};
    char group[2 * PATH_BYTES];
    snprintf(group, sizeof group, "%s/proc/self/cgroup", root);
    FILE *file = fopen(group, "re");
    if (!file)
        return limits;

    /* Each line is like "0::/a/b" or "4:memory:/a/b". */
    for (char line[PATH_BYTES]; fgets(line, sizeof line, file);) {
        const char *first_colon = strchr(line, ':');
        char *path = first_colon ? strchr(first_colon + 1, ':') : NULL;
        if (!path)
            continue;
        *path++ = '\0';
        const char *controllers = first_colon + 1; /* none under cgroup v2 */
        if (*controllers && !strstr(controllers, "cpu") && !strstr(controllers, "memory"))
            continue;
        /* Every group above binds too, and a container may see its own at the top. */
        for (char *end = path + strcspn(path, "\n"); end; end = strrchr(path, '/')) {
            *end = '\0';
            snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root, controllers, path);
            tighten_to(&limits, group);
        }
    }
    fclose(file);
    return limits;
}

#else

boardgames_cgroup boardgames_cgroup_read(const char *root)
{
    (void)root;
    return (boardgames_cgroup){INFINITY, INFINITY};
}

#endif

size_t boardgames_container_memory(void)
{
    const double bytes = boardgames_cgroup_read("").bytes;
    return bytes < (double)SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}
