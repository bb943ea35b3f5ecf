#include "common/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

enum { MAX_LINK_DEPTH = 40 };

static char target_path[PATH_MAX];
static char draft_path[PATH_MAX];
static const char *draft_farewell;
static volatile sig_atomic_t draft_exists;
static struct termios usual_terminal;
static volatile sig_atomic_t terminal_changed;

static void restore_terminal(void)
{
    if (terminal_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal);
    terminal_changed = false;
}

/* Dies of the signal, so that a calling shell stops too. */
static void on_interrupt(int signal_number)
{
    restore_terminal();
    if (draft_exists && unlink(draft_path) == 0) {
        const ssize_t ignored = write(STDERR_FILENO, draft_farewell, strlen(draft_farewell));
        (void)ignored;
    }
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

void system_start(void)
{
    static const int interrupts[] = {SIGALRM, SIGHUP,  SIGINT,  SIGQUIT,
                                     SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    /* Otherwise the next file opened would take the place of a closed standard stream. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        if (signal(interrupts[i], on_interrupt) == SIG_IGN)
            signal(interrupts[i], SIG_IGN);
}

void system_die_of_ctrl_c(void)
{
    on_interrupt(SIGINT);
}

bool system_is_terminal(FILE *stream)
{
    const int saved_errno = errno;
    const bool is_terminal = isatty(fileno(stream));
    errno = saved_errno;
    return is_terminal;
}

int system_getc(FILE *stream)
{
    return getc(stream);
}

/* Catching SIGTSTP would not do: the rest of a pipeline, or a calling script, would still stop. */
void system_read_ctrl_z(bool wanted)
{
    restore_terminal();
    if (!wanted || tcgetattr(STDIN_FILENO, &usual_terminal) != 0)
        return;
    struct termios changed = usual_terminal;
    changed.c_cc[VSUSP] = _POSIX_VDISABLE;
    changed.c_cc[VEOL] = CTRL_Z;
    terminal_changed = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &changed);
}

bool system_pipe_closed(void)
{
    return errno == EPIPE;
}

path_kind system_path_kind(const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0)
        return PATH_NOTHING;
    return S_ISREG(info.st_mode) ? PATH_FILE : S_ISDIR(info.st_mode) ? PATH_FOLDER : PATH_DEVICE;
}

bool system_is_same_file(const char *path, FILE *stream)
{
    struct stat named;
    struct stat opened;
    return stat(path, &named) == 0 && fstat(fileno(stream), &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

/* Points `path` at `name`, which is absolute or relative to the folder that `path` is in. */
static bool move_beside(char path[PATH_MAX], const char *name)
{
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    const size_t kept = slash ? (size_t)(slash + 1 - path) : 0;
    const size_t size = strlen(name) + 1;
    if (kept + size > PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, size);
    return true;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static bool find_target(const char *path)
{
    target_path[0] = '\0';
    bool fits = move_beside(target_path, path);
    for (int depth = 0; fits && depth < MAX_LINK_DEPTH; depth++) {
        char link[PATH_MAX] = "";
        if (readlink(target_path, link, sizeof link - 1) < 0)
            return true;
        fits = move_beside(target_path, link);
    }
    errno = fits ? ELOOP : errno;
    return false;
}

static int create_guarded_draft(void)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const int descriptor = mkstemp(draft_path);
    draft_exists = descriptor >= 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return descriptor;
}

/*
 * As far as allowed: only root can give a file away, and some file systems have no modes. If the
 * group has to change, the new one gets no more than everybody had.
 */
static void copy_permissions(int descriptor)
{
    const mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    if (stat(target_path, &old) != 0)
        old.st_mode = 0666 & ~mask;
    else if (fchown(descriptor, old.st_uid, old.st_gid) != 0 &&
             fchown(descriptor, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IRWXG | (old.st_mode & S_IRWXO) << 3;
    fchmod(descriptor, old.st_mode & 0777);
}

FILE *system_open_draft(const char *path, const char *farewell)
{
    if (!find_target(path) || (access(target_path, W_OK) != 0 && errno != ENOENT))
        return NULL;
    memcpy(draft_path, target_path, sizeof draft_path);
    draft_farewell = farewell;
    const int descriptor = move_beside(draft_path, ".draft-XXXXXX") ? create_guarded_draft() : -1;
    if (descriptor < 0)
        return NULL;

    copy_permissions(descriptor);
    FILE *draft = fdopen(descriptor, "wb");
    if (!draft) {
        close(descriptor);
        remove(system_release_draft());
    }
    return draft;
}

const char *system_release_draft(void)
{
    draft_exists = false;
    return draft_path;
}

bool system_rename_draft(void)
{
    return rename(draft_path, target_path) == 0;
}

/* Not every file system can. */
static bool sync_descriptor(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_sync_file(FILE *file)
{
    return sync_descriptor(fileno(file));
}

bool system_sync_folder(void)
{
    const int folder = move_beside(draft_path, ".") ? open(draft_path, O_RDONLY) : -1;
    if (folder < 0)
        return errno == EACCES; /* a drop box, which can be written but not read */
    const bool synced = sync_descriptor(folder);
    close(folder);
    return synced;
}
