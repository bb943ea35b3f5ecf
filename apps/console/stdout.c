#include "console/stdout.h"

#include "console/message.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static _Noreturn void fail_to_write(void)
{
    /* A pipe's reader, such as `head`, has seen all that it wanted. Windows calls that EINVAL. */
    if (errno == EPIPE || errno == EINVAL)
        exit(EXIT_FAILURE);
    fail(EXIT_FAILURE, "cannot write to standard output: %s", strerror(errno));
}

void stdout_flush(void)
{
    if (ferror(stdout))
        putchar('\n'); /* the cause is long gone from errno, so this provokes it again */
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_to_write();
}

void stdout_close(void)
{
    stdout_flush();
    if (close(STDOUT_FILENO) != 0) /* a network disk may tell of a failure only now */
        fail_to_write();
}
