/* Prints the limits that the library would find below a mock root folder. */
#include "core/cgroup.h"

#include <fenv.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    const boardgames_cgroup limits = boardgames_cgroup_read(argv[argc - 1]);
    if (fetestexcept(FE_INVALID | FE_DIVBYZERO))
        return 1;
    return printf("%.0f %g\n", limits.bytes, limits.cores) < 0;
}
