/* The limits of the container, or other Linux control group, that the process runs in. */
#ifndef BOARDGAMES_CORE_CGROUP_H
#define BOARDGAMES_CORE_CGROUP_H

/* Each is infinite where there is no limit. */
typedef struct boardgames_cgroup {
    double bytes;
    double cores;
} boardgames_cgroup;

/* Reads /proc and /sys below `root`, which is "" except in tests. */
boardgames_cgroup boardgames_cgroup_read(const char *root);

#endif
