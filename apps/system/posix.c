#include "system/system.h"

#include <iconv.h>
#include <libgen.h>
#include <locale.h>
#include <sys/stat.h>
#include <termios.h>

enum { MAX_LINK_DEPTH = 40 };

static void (*tidy_up_program)(bool is_interrupted);

static void before_exit(void)
{
    system_read_ctrl_z(false);
    tidy_up_program(false);
}

/* So that a calling shell stops too. A container's first process cannot be killed, so it exits. */
void system_die_of(int signal_number)
{
    system_read_ctrl_z(false);
    tidy_up_program(true);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
    _exit(128 + signal_number);
}

void system_start(void (*tidy_up)(bool is_interrupted))
{
    static const int interrupts[] = {SIGALRM, SIGHUP,  SIGINT,  SIGQUIT,
                                     SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    /* Otherwise the next file opened would take the place of a closed standard stream. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    tidy_up_program = tidy_up;
    atexit(before_exit);
    const struct sigaction die = {.sa_handler = system_die_of, .sa_flags = SA_NODEFER};
    struct sigaction before;
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        if (sigaction(interrupts[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(interrupts[i], &die, NULL);
    setlocale(LC_CTYPE, "C.UTF-8"); /* for wcwidth() */
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

int system_getc(FILE *stream)
{
    return getc(stream);
}

/* Catching SIGTSTP would not do: the rest of a pipeline, or a calling script, would still stop. */
void system_read_ctrl_z(bool wanted)
{
    static struct termios usual;
    static volatile sig_atomic_t is_changed;

    if (is_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    is_changed = wanted && tcgetattr(STDIN_FILENO, &usual) == 0;
    struct termios changed = usual;
    changed.c_cc[VSUSP] = _POSIX_VDISABLE;
    changed.c_cc[VEOL] = CTRL_Z;
    if (is_changed)
        tcsetattr(STDIN_FILENO, TCSANOW, &changed);
}

/* Gives the bytes written, or -1. */
static int convert(iconv_t converter, void *out, size_t room, const void *in, size_t length)
{
    char *next = (char *)in;
    char *end = out;
    if ((intptr_t)converter == -1 || iconv(converter, &next, &length, &end, &room) != 0)
        return -1;
    return (int)(end - (char *)out);
}

int system_widen(wchar_t *out, size_t room, encoding from, const char *bytes, size_t length)
{
    static const char *const names[] = {[UTF_8] = "UTF-8", "CP1252", "UTF-16LE", "UTF-16LE"};
    static iconv_t converters[UTF_16BE + 1];

    if (!converters[from])
        converters[from] = iconv_open("WCHAR_T", names[from]);
    const int size = convert(converters[from], out, room * sizeof *out, bytes, length);
    return size < 0 ? -1 : size / (int)sizeof *out;
}

bool system_to_utf8(char *out, size_t size, const wchar_t *text)
{
    static iconv_t converter;
    if (!converter)
        converter = iconv_open("UTF-8", "WCHAR_T");
    return convert(converter, out, size, text, (wcslen(text) + 1) * sizeof *text) > 0;
}

int system_columns(wchar_t character)
{
    return abs(wcwidth(character)); /* one that the system does not know takes one column */
}

file_id system_identify(const char *path, FILE *stream)
{
    struct stat info;
    if ((path ? stat(path, &info) : fstat(fileno(stream), &info)) != 0)
        return (file_id){IS_ABSENT, 0, 0};
    const mode_t mode = info.st_mode;
    return (file_id){S_ISREG(mode)   ? IS_FILE
                     : S_ISDIR(mode) ? IS_FOLDER
                                     : IS_DEVICE,
                     (uint64_t)info.st_dev, info.st_ino};
}

bool system_resolve(char target[PATH_BYTES], const char *path)
{
    char link[PATH_BYTES];
    target[0] = '\0';
    for (int depth = 0; depth < MAX_LINK_DEPTH; depth++, path = link) {
        /* A link is absolute, or relative to the folder that it is in. */
        char *name = path[0] != '/' && strchr(target, '/') ? strrchr(target, '/') + 1 : target;
        errno = ENAMETOOLONG;
        if (!memccpy(name, path, '\0', (size_t)(target + PATH_BYTES - name)))
            return false;
        if (readlink(target, memset(link, 0, sizeof link), sizeof link - 1) < 0)
            return true;
    }
    errno = ELOOP;
    return false;
}

/*
 * Permissions are copied as far as allowed: only root can give a file away, and some file systems
 * have no modes. If the group has to change, the new one gets no more than everybody had.
 */
int system_create_draft(char *draft, const char *target)
{
    const int file = mkstemp(draft);
    if (file < 0)
        return file;
    const mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    if (stat(target, &old) != 0)
        old.st_mode = 0666 & ~mask;
    else if (fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)S_IRWXG | (old.st_mode & S_IRWXO) << 3;
    fchmod(file, old.st_mode & 0777);
    return file;
}

bool system_replace(const char *draft, const char *target)
{
    return rename(draft, target) == 0;
}

/* Not every file system can, and no pipe. */
bool system_sync(int file)
{
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_sync_name(const char *target)
{
    char path[PATH_BYTES];
    const int file = open(dirname(memcpy(path, target, strlen(target) + 1)), O_RDONLY);
    if (file < 0)
        return errno == EACCES; /* a drop box, which can be written but not read */
    const bool is_synced = system_sync(file);
    return close(file) == 0 && is_synced;
}
