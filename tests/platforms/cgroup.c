/* Prints the limits that the library would find below a mock root folder. */
#include "core/cgroup.h"

#include <fenv.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    const double bytes = boardgames_cgroup_bytes(argv[argc - 1]);
    const double cores = boardgames_cgroup_cores(argv[argc - 1]);
    if (fetestexcept(FE_INVALID | FE_DIVBYZERO))
        return 1;
    return printf("%.0f %g\n", bytes, cores) < 0;
}
