#include "core/cgroup.h"

#include <boardgames/options.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For no limit on memory, cgroup v1 gives a number just below 2^63. */
static const double no_real_limit = 0x1p62;

#ifdef __linux__

enum { PATH_BYTES = 4096 };

/* The first or second number in a file. Infinite if it is missing, "max", -1 or huge. */
static double read_limit(const char *group, const char *name, int index)
{
    char path[PATH_BYTES];
    if (snprintf(path, sizeof path, "%s/%s", group, name) >= PATH_BYTES)
        return INFINITY;
    FILE *file = fopen(path, "re");
    if (!file)
        return INFINITY;
    char line[64] = "";
    const size_t length = fread(line, 1, sizeof line - 1, file);
    fclose(file);
    line[length] = '\0';

    const char *start = index > 0 ? line + strcspn(line, " ") : line;
    const double number = strtod(start, NULL);
    return number > 0 && number < no_real_limit ? number : INFINITY;
}

/* Dividing infinity by infinity would end a program that traps on NaN. */
static double cores_of(double quota, double period)
{
    return isinf(period) ? INFINITY : quota / period;
}

static double bytes_in(const char *group, bool is_v1)
{
    if (is_v1)
        return read_limit(group, "memory.limit_in_bytes", 0);
    return fmin(read_limit(group, "memory.max", 0), read_limit(group, "memory.high", 0));
}

static double cores_in(const char *group, bool is_v1)
{
    if (is_v1)
        return cores_of(read_limit(group, "cpu.cfs_quota_us", 0),
                        read_limit(group, "cpu.cfs_period_us", 0));
    return cores_of(read_limit(group, "cpu.max", 0), read_limit(group, "cpu.max", 1));
}

static double tightest(const char *root, const char *controller,
                       double (*limit_in)(const char *, bool))
{
    char group[2 * PATH_BYTES];
    snprintf(group, sizeof group, "%s/proc/self/cgroup", root);
    FILE *file = fopen(group, "re");
    if (!file)
        return INFINITY;

    /* Each line is like "0::/a/b" or "4:memory:/a/b". */
    double limit = INFINITY;
    for (char line[PATH_BYTES]; fgets(line, sizeof line, file);) {
        char *first_colon = strchr(line, ':');
        char *path = first_colon ? strchr(first_colon + 1, ':') : NULL;
        if (!path)
            continue;
        *path++ = '\0';
        const char *controllers = first_colon + 1;
        const bool is_v1 = *controllers != '\0';
        if (is_v1 && !strstr(controllers, controller))
            continue;
        if (strcmp(path, "/\n") == 0) /* the top group's files need be opened only once */
            path++;
        /* Every group above binds too, and a container may see its own at the top. */
        for (char *end = path + strcspn(path, "\n"); end; end = strrchr(path, '/')) {
            *end = '\0';
            snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root, controllers, path);
            limit = fmin(limit, limit_in(group, is_v1));
        }
    }
    fclose(file);
    return limit;
}

double boardgames_cgroup_bytes(const char *root)
{
    return tightest(root, "memory", bytes_in);
}

double boardgames_cgroup_cores(const char *root)
{
    return tightest(root, "cpu", cores_in);
}

#else

double boardgames_cgroup_bytes(const char *root)
{
    (void)root;
    return INFINITY;
}

double boardgames_cgroup_cores(const char *root)
{
    (void)root;
    return INFINITY;
}

#endif

size_t boardgames_container_memory(void)
{
    /* Clang may convert a number before it tests it, and converting infinity can trap. */
    const uint64_t bytes = (uint64_t)fmin(boardgames_cgroup_bytes(""), no_real_limit);
    const bool is_limited = bytes < (uint64_t)no_real_limit && bytes < SIZE_MAX;
    return is_limited ? (size_t)bytes : SIZE_MAX;
}
