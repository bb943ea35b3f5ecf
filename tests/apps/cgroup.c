/* Prints the limits that the programs would find below a mock root folder. */
#include "common/system/cgroup.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    const cgroup_limits limits = cgroup_read(argv[argc - 1]);
    return printf("%.0f %g\n", limits.bytes, limits.cores) < 0;
}
