/* Paths are UTF-8 here too, thanks to windows.manifest. */
#include "common/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATH_BYTES = 3 * MAX_PATH, TYPED_UNITS = 4096, CTRL_D = 0x04 };

static char target_path[PATH_BYTES];
static char draft_path[PATH_BYTES];
static const char *draft_farewell;
static volatile bool draft_exists;
static UINT usual_code_page;
static bool reads_console;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* Opens a path to ask about it, not to read or write it. */
static HANDLE inspect(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

static bool set_errno_from_last_error(void)
{
    const DWORD error = GetLastError();
    errno = error == ERROR_DISK_FULL                                    ? ENOSPC
            : error == ERROR_PATH_NOT_FOUND || error == ERROR_DIRECTORY ? ENOENT
                                                                        : EACCES;
    return false;
}

static void restore_console(void)
{
    fflush(stderr);
    SetConsoleOutputCP(usual_code_page);
}

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    if (draft_exists && DeleteFileA(draft_path))
        fputs(draft_farewell, stderr);
    restore_console();
    return FALSE;
}

void system_start(void)
{
    reads_console = system_is_terminal(stdin);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    if (system_is_terminal(stderr))
        _setmode(_fileno(stderr), _O_BINARY);
    /* A console cannot show a character that reaches it a byte at a time. */
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    setvbuf(stderr, NULL, _IOFBF, 1 << 16);
    usual_code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    atexit(restore_console);
    SetConsoleOutputCP(CP_UTF8);
}

/* raise() would exit with status 3, and leave the console as it is. */
void system_die_of_ctrl_c(void)
{
    on_interrupt(CTRL_C_EVENT);
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool system_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* Many consoles give zeros for what is not ASCII, unless they are read as UTF-16. */
int system_getc(FILE *stream)
{
    static char line[3 * TYPED_UNITS];
    static int next;
    static int length;

    if (stream != stdin || !reads_console)
        return getc(stream);
    while (next == length) { /* Ctrl-C reads as nothing, until on_interrupt() has done */
        WCHAR typed[TYPED_UNITS];
        DWORD units = 0;
        if (!ReadConsoleW(handle_of(stdin), typed, TYPED_UNITS, &units, NULL))
            return EOF;
        length = WideCharToMultiByte(CP_UTF8, 0, typed, (int)units, line, sizeof line, NULL, NULL);
        next = 0;
    }
    const unsigned char byte = (unsigned char)line[next++];
    if (byte != CTRL_Z && byte != CTRL_D)
        return byte;
    next = length; /* these keys need an Enter, which is no line of its own */
    return CTRL_Z;
}

/* A console always reads it. */
void system_read_ctrl_z(bool wanted)
{
    (void)wanted;
}

/* errno does not tell, but a pipe has no other way to fail. */
bool system_pipe_closed(void)
{
    return GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE;
}

path_kind system_path_kind(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY)
        return PATH_FOLDER;
    const HANDLE file = inspect(path);
    if (file == INVALID_HANDLE_VALUE) /* CON and a busy pipe cannot be inspected */
        return GetLastError() == ERROR_INVALID_PARAMETER || GetLastError() == ERROR_PIPE_BUSY
                   ? PATH_DEVICE
                   : PATH_NOTHING;
    const bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK;
    CloseHandle(file);
    return is_on_disk ? PATH_FILE : PATH_DEVICE;
}

bool system_is_same_file(const char *path, FILE *stream)
{
    const HANDLE file = inspect(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    BY_HANDLE_FILE_INFORMATION named;
    BY_HANDLE_FILE_INFORMATION opened;
    const bool is_same = GetFileType(file) == FILE_TYPE_DISK &&
                         GetFileInformationByHandle(file, &named) &&
                         GetFileInformationByHandle(handle_of(stream), &opened) &&
                         named.dwVolumeSerialNumber == opened.dwVolumeSerialNumber &&
                         named.nFileIndexHigh == opened.nFileIndexHigh &&
                         named.nFileIndexLow == opened.nFileIndexLow;
    CloseHandle(file);
    return is_same;
}

static bool find_target(const char *path)
{
    DWORD length = 0;
    const HANDLE file = inspect(path);
    if (file != INVALID_HANDLE_VALUE) {
        length = GetFinalPathNameByHandleA(file, target_path, PATH_BYTES, FILE_NAME_NORMALIZED);
        CloseHandle(file);
    }
    if (length == 0)
        length = GetFullPathNameA(path, PATH_BYTES, target_path, NULL);
    errno = ENAMETOOLONG;
    return length > 0 && length < PATH_BYTES;
}

FILE *system_open_draft(const char *path, const char *farewell)
{
    enum { WRITE_ACCESS = 2 };
    if (!find_target(path) || (_access(target_path, WRITE_ACCESS) != 0 && errno != ENOENT))
        return NULL;
    char folder[PATH_BYTES];
    const char *slash = strrchr(target_path, '\\');
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash + 1 - target_path) : 0,
             target_path);

    draft_farewell = farewell;
    draft_exists = GetTempFileNameA(folder, "dft", 0, draft_path) != 0;
    /* Shared for deletion, or on_interrupt() could not remove it while it is open. */
    const HANDLE file = draft_exists ? CreateFileA(draft_path, GENERIC_WRITE, FILE_SHARE_DELETE,
                                                   NULL, OPEN_EXISTING, 0, NULL)
                                     : INVALID_HANDLE_VALUE;
    FILE *draft = NULL;
    if (file != INVALID_HANDLE_VALUE || set_errno_from_last_error())
        draft = _fdopen(_open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY), "wb");
    if (!draft && draft_exists)
        DeleteFileA(system_release_draft());
    return draft;
}

const char *system_release_draft(void)
{
    draft_exists = false;
    return draft_path;
}

bool system_rename_draft(void)
{
    /* ReplaceFile keeps the old file's permissions, but needs there to be one. */
    return ReplaceFileA(target_path, draft_path, NULL, 0, NULL, NULL) ||
           MoveFileExA(draft_path, target_path, MOVEFILE_REPLACE_EXISTING);
}

bool system_sync_file(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

/* Windows has no call for a folder. Flushing the file writes out its new name too. */
bool system_sync_folder(void)
{
    const int file = _open(target_path, _O_WRONLY);
    if (file < 0)
        return errno == EACCES; /* a virus scanner has got there first */
    const bool synced = _commit(file) == 0;
    _close(file);
    return synced;
}
