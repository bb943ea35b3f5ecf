/* The limits of the container, or other Linux control group, that the process runs in. */
#ifndef BOARDGAMES_CORE_CGROUP_H
#define BOARDGAMES_CORE_CGROUP_H

/* Infinite where there is no limit. They read /proc and /sys below `root`, "" except in tests. */
double boardgames_cgroup_bytes(const char *root);
double boardgames_cgroup_cores(const char *root);

#endif
