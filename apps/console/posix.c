#include "console/system.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

#ifdef __APPLE__
#define UNICODE_LOCALE "UTF-8"
#else
#define UNICODE_LOCALE "C.UTF-8"
#endif

enum { MAX_LINK_DEPTH = 40 };

/* What a signal handler or the exit has to put back. */
static void (*tidy_up_program)(bool is_interrupted);
static struct termios usual_terminal;
static volatile sig_atomic_t is_terminal_changed;

static void before_exit(void)
{
    system_read_ctrl_z(false);
    tidy_up_program(false);
}

/* Dying of the signal stops a calling shell too. */
_Noreturn void system_die_of(int signal_number)
{
    system_read_ctrl_z(false);
    tidy_up_program(true);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
    _exit(128 + signal_number); /* a container's first process cannot be killed */
}

static void catch_interrupts(void)
{
    static const int interrupts[] = {SIGALRM, SIGHUP,  SIGINT,  SIGQUIT,
                                     SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    const struct sigaction die = {.sa_handler = system_die_of, .sa_flags = SA_NODEFER};
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++) {
        struct sigaction before;
        if (sigaction(interrupts[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(interrupts[i], &die, NULL);
    }
}

void system_start(void (*tidy_up)(bool is_interrupted))
{
    /* Otherwise the next file opened would take the place of a closed standard stream. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);

    /* A write then fails with an error, which can be reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    tidy_up_program = tidy_up;
    atexit(before_exit);
    catch_interrupts();
    setlocale(LC_CTYPE, UNICODE_LOCALE); /* for the widths and cases of letters */
}

double system_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

int system_read_key(keyboard *keys)
{
    (void)keys;
    return getchar();
}

/* Catching SIGTSTP would not do: the rest of a pipeline, or a calling script, would still stop. */
void system_read_ctrl_z(bool wanted)
{
    if (is_terminal_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    is_terminal_changed = false;
    if (!wanted || tcgetattr(STDIN_FILENO, &usual_terminal) != 0)
        return;

    struct termios changed = usual_terminal;
    changed.c_cc[VSUSP] = _POSIX_VDISABLE;
    changed.c_cc[VEOL] = CTRL_Z;
    is_terminal_changed = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &changed);
}

int system_columns(uint32_t character)
{
    const int columns = wcwidth((wchar_t)character);
    return columns >= 0 ? columns : 1;
}

/* Upper case comes first, since a letter such as sigma has two lower ones. */
uint32_t system_fold_case(uint32_t character)
{
    return (uint32_t)towlower(towupper((wint_t)character));
}

static file_id id_from(const struct stat *info)
{
    file_id id = {IS_DEVICE, (uint64_t)info->st_dev, {info->st_ino, 0}, (uint64_t)info->st_size};
    if (S_ISREG(info->st_mode))
        id.kind = IS_FILE;
    if (S_ISDIR(info->st_mode))
        id.kind = IS_FOLDER;
    return id;
}

bool system_is_descriptor(const char *target)
{
    return fnmatch("/dev/fd/[0-9]*", target, FNM_PATHNAME) == 0;
}

static file_id identify_descriptor(int descriptor)
{
    struct stat info;
    return fstat(descriptor, &info) == 0 ? id_from(&info) : (file_id){.kind = IS_ABSENT};
}

/* For a descriptor's path that is no link, stat() would tell of a stand-in for the open file. */
file_id system_identify_path(const char *path)
{
    char target[PATH_BYTES];
    struct stat info;
    if (stat(path, &info) != 0)
        return (file_id){.kind = IS_ABSENT};
    if (system_resolve(target, path) && system_is_descriptor(target))
        return identify_descriptor((int)strtol(strrchr(target, '/') + 1, NULL, 10));
    return id_from(&info);
}

file_id system_identify_stream(FILE *stream)
{
    return identify_descriptor(fileno(stream));
}

/* A link's text is a whole path, or one from the folder that the link is in. */
static bool follow_link(char path[PATH_BYTES], const char *text)
{
    char *last_slash = strrchr(path, '/');
    char *replaced = text[0] != '/' && last_slash ? last_slash + 1 : path;
    const size_t size = strlen(text) + 1;
    if (size > (size_t)(path + PATH_BYTES - replaced)) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(replaced, text, size);
    return true;
}

bool system_resolve(char target[PATH_BYTES], const char *path)
{
    target[0] = '\0';
    if (!follow_link(target, path))
        return false;
    for (int depth = 0; depth < MAX_LINK_DEPTH; depth++) {
        char text[PATH_BYTES] = "";
        const bool is_link = readlink(target, text, sizeof text - 1) >= 0;
        if (!is_link)
            return true;
        if (!follow_link(target, text))
            return false;
    }
    errno = ELOOP;
    return false;
}

bool system_full_path(char full[PATH_BYTES], const char *path)
{
    return realpath(path, full) != NULL;
}

/* Gives the draft the target's ACL or none, in place of any that it got from its folder. */
static bool copy_acl(int file, const char *target)
{
#ifdef __linux__
    static const char name[] = "system.posix_acl_access";
    char acl[1 << 16]; /* the most that an attribute can hold */
    const ssize_t size = getxattr(target, name, acl, sizeof acl);
    if (size >= 0)
        return fsetxattr(file, name, acl, (size_t)size, 0) == 0;
    if (errno == ENODATA && fremovexattr(file, name) == 0)
        return true;
    return errno == ENODATA || errno == ENOTSUP;
#else
    (void)file;
    (void)target;
    return true;
#endif
}

/*
 * Only root can give a file away. If the group must change, it gets no more than everybody had.
 * Without its ACL a mode could let others in, so the draft then stays its owner's alone.
 */
static void copy_permissions(int file, const char *target, const struct stat *old)
{
    const bool keeps_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & 0777;
    if (!keeps_group) {
        const mode_t group_like_others = (mode_t)((mode & S_IRWXO) << 3);
        mode &= ~(mode_t)S_IRWXG | group_like_others;
    }
    if (copy_acl(file, target))
        fchmod(file, mode); /* some file systems have no modes, so a failure is no fault */
}

int system_create_draft(char *draft, const char *target)
{
    const int file = mkstemp(draft);
    if (file < 0)
        return file;
    struct stat old;
    if (stat(target, &old) == 0) {
        copy_permissions(file, target, &old);
        return file;
    }
    /* A new file's permissions are the system's to give, so mkstemp() has only found a name. */
    close(file);
    unlink(draft);
    return open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
}

bool system_replace(const char *draft, const char *target)
{
    return rename(draft, target) == 0;
}

bool system_sync(int file)
{
#ifdef F_FULLFSYNC /* on macOS, fsync() leaves the data in the drive's cache */
    if (fcntl(file, F_FULLFSYNC) == 0)
        return true;
#endif
    /* A pipe cannot be synced, and nor can every file system. */
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_sync_name(const char *target)
{
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s", target);
    const int folder = open(dirname(path), O_RDONLY);
    if (folder < 0)
        return errno == EACCES; /* a drop box, which can be written but not read */
    const bool is_synced = system_sync(folder);
    return close(folder) == 0 && is_synced;
}
