/* The limits of the container, or other Linux control group, that the program runs in. */
#ifndef APPS_COMMON_SYSTEM_CGROUP_H
#define APPS_COMMON_SYSTEM_CGROUP_H

/* Each is infinite where there is no limit. */
typedef struct cgroup_limits {
    double bytes;
    double cores;
} cgroup_limits;

/* Reads /proc and /sys below `root`, which is "" except in tests. */
cgroup_limits cgroup_read(const char *root);

/* Enough threads to use the share of the cores, or 0 if that is all of them. */
int cgroup_thread_count(void);

#endif
