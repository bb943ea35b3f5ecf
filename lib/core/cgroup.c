#include "core/cgroup.h"

#include <boardgames/options.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For no limit on memory, cgroup v1 gives a number just below 2^63. */
static const double no_real_limit = 0x1p62;

#if defined(__linux__) && !defined(BOARDGAMES_NO_OS)

enum { PATH_BYTES = 4096 };

/* The number that follows `key` in a file. It is 0 if that is missing, or is "max". */
static double read_number(const char *group, const char *name, const char *key)
{
    char text[PATH_BYTES]; /* for the path, and then for what the file holds */
    if (snprintf(text, sizeof text, "%s/%s", group, name) >= PATH_BYTES)
        return 0;
    FILE *file = fopen(text, "re");
    if (!file)
        return 0;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);

    const char *found = strstr(text, key);
    return found ? strtod(found + strlen(key), NULL) : 0;
}

static double as_limit(double number)
{
    return number > 0 && number < no_real_limit ? number : INFINITY;
}

static double read_limit(const char *group, const char *name, const char *key)
{
    return as_limit(read_number(group, name, key));
}

typedef struct group_limit {
    double value;
    bool is_whole; /* it allows for the groups above, even those that a container cannot see */
} group_limit;

typedef group_limit (*limit_reader)(const char *group, bool is_v1);

static group_limit bytes_in(const char *group, bool is_v1)
{
    if (!is_v1)
        return (group_limit){.value = fmin(read_limit(group, "memory.max", ""),
                                           read_limit(group, "memory.high", ""))};
    const double whole = read_number(group, "memory.stat", "hierarchical_memory_limit");
    if (whole > 0)
        return (group_limit){.value = as_limit(whole), .is_whole = true};
    return (group_limit){.value = read_limit(group, "memory.limit_in_bytes", "")};
}

static group_limit cores_in(const char *group, bool is_v1)
{
    const double quota = read_limit(group, is_v1 ? "cpu.cfs_quota_us" : "cpu.max", "");
    const double period =
        is_v1 ? read_limit(group, "cpu.cfs_period_us", "") : read_limit(group, "cpu.max", " ");
    /* Dividing infinity by infinity would end a program that traps on NaN. */
    return (group_limit){.value = isinf(period) ? INFINITY : quota / period};
}

/* A container's mount may be rooted part of the way along the path. Gives the rest of it. */
static const char *path_in_mount(const char *root, const char *mount, const char *path)
{
    for (const char *rest = path; rest && *rest; rest = strchr(rest + 1, '/')) {
        char group[2 * PATH_BYTES];
        snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root, mount, rest);
        FILE *folder = fopen(group, "re");
        if (folder) {
            fclose(folder);
            return rest;
        }
    }
    return path;
}

/* Every group above binds too, and a container may see its own at the top. */
static double tightest_along(const char *root, const char *mount, const char *whole_path,
                             limit_reader limit_in)
{
    const char *path = path_in_mount(root, mount, whole_path);
    double limit = INFINITY;
    for (int length = (int)strlen(path); length >= 0; length--) {
        if (path[length] != '\0' && path[length] != '/')
            continue;
        char group[2 * PATH_BYTES];
        snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%.*s", root, mount, length, path);
        const group_limit found = limit_in(group, *mount != '\0');
        limit = fmin(limit, found.value);
        if (found.is_whole)
            break;
    }
    return limit;
}

static bool is_listed(const char *name, const char *list)
{
    for (const char *item = list; *item != '\0'; item += *item == ',') {
        const size_t length = strcspn(item, ",");
        if (length == strlen(name) && strncmp(item, name, length) == 0)
            return true;
        item += length;
    }
    return false;
}

static double tightest(const char *root, const char *controller, limit_reader limit_in)
{
    char line[PATH_BYTES];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (!file)
        return INFINITY;

    /* Each line is like "0::/a/b" for version 2, or "4:cpu,cpuacct:/a/b" for version 1. */
    double limit = INFINITY;
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        char *first_colon = strchr(line, ':');
        char *path = first_colon ? strchr(first_colon + 1, ':') : NULL;
        if (!path)
            continue;
        *path++ = '\0';
        const char *controllers = first_colon + 1;
        if (*controllers != '\0' && !is_listed(controller, controllers))
            continue;
        if (strcmp(path, "/") == 0) /* the top group's files need be opened only once */
            path++;
        limit = fmin(limit, tightest_along(root, controllers, path, limit_in));
        /* A shared mount may name its controllers in another order, but has a link for each. */
        if (strchr(controllers, ','))
            limit = fmin(limit, tightest_along(root, controller, path, limit_in));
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
