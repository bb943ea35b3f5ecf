/*
 * Linked into lcr, this makes /dev as it is on macOS. There /dev/fd/N is no link to its file, and
 * stat() puts it on another device.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* NOLINTBEGIN(*-reserved-identifier): the linker chooses these names. */
ssize_t __real_readlink(const char *path, char *text, size_t size);

ssize_t __wrap_readlink(const char *path, char *text, size_t size)
{
    if (strcmp(path, "/dev/stdout") == 0)
        return snprintf(text, size, "fd/1");
    if (strncmp(path, "/dev/fd/", strlen("/dev/fd/")) != 0)
        return __real_readlink(path, text, size);
    errno = EINVAL;
    return -1;
}

int __wrap_stat(const char *path, struct stat *info)
{
    const int status = fstatat(AT_FDCWD, path, info, 0);
    if (status == 0 && strncmp(path, "/dev/", strlen("/dev/")) == 0)
        info->st_dev++;
    return status;
}

int __wrap_stat64(const char *path, struct stat *info)
{
    return __wrap_stat(path, info);
}
/* NOLINTEND(*-reserved-identifier) */
