#include "common/system/cgroup.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sched.h>
#endif

enum { PATH_BYTES = 4096 };

static FILE *open_in(const char *folder, const char *name)
{
    char path[2 * PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, "r");
}

/* The first or second number in a file. Infinite if it is missing, "max" or -1. */
static double read_number(const char *folder, const char *name, int index)
{
    char line[64];
    FILE *file = open_in(folder, name);
    if (!file)
        return INFINITY;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    const double number = strtod(line + (index > 0 ? strcspn(line, " ") : 0), NULL);
    return number > 0 ? number : INFINITY;
}

/* Tries the files of cgroup v2 and of v1. With neither, a share is NaN, which fmin() ignores. */
static void tighten(cgroup_limits *limits, const char *group)
{
    static const char *const sizes[] = {"memory.max", "memory.high", "memory.limit_in_bytes"};

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        limits->bytes = fmin(limits->bytes, read_number(group, sizes[i], 0));
    const double share = read_number(group, "cpu.max", 0) / read_number(group, "cpu.max", 1);
    const double v1_share =
        read_number(group, "cpu.cfs_quota_us", 0) / read_number(group, "cpu.cfs_period_us", 0);
    limits->cores = fmin(limits->cores, fmin(share, v1_share));
}

/* Every group above binds too, and a container may see its own at the top. */
static void tighten_upwards(cgroup_limits *limits, const char *root, const char *controllers,
                            char *path)
{
    for (char *end = path + strcspn(path, "\n"); end; end = strrchr(path, '/')) {
        *end = '\0';
        char group[PATH_BYTES];
        snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root, controllers, path);
        tighten(limits, group);
    }
}

cgroup_limits cgroup_read(const char *root)
{
    cgroup_limits limits = {INFINITY, INFINITY};
    FILE *file = open_in(root, "proc/self/cgroup");
    if (!file)
        return limits;

    /* Each line is like "0::/a/b" or "4:memory:/a/b". */
    for (char line[PATH_BYTES]; fgets(line, sizeof line, file);) {
        const char *first_colon = strchr(line, ':');
        char *second_colon = first_colon ? strchr(first_colon + 1, ':') : NULL;
        if (!second_colon)
            continue;
        *second_colon = '\0';
        const char *controllers = first_colon + 1;
        if (!*controllers || strstr(controllers, "cpu") || strstr(controllers, "memory"))
            tighten_upwards(&limits, root, controllers, second_colon + 1);
    }
    fclose(file);
    return limits;
}

int cgroup_thread_count(void)
{
#ifdef __linux__
    const double share = ceil(cgroup_read("").cores);
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && share < CPU_COUNT(&allowed))
        return (int)share;
#endif
    return 0;
}
