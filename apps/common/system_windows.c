#include "common/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static char target_path[MAX_PATH];
static char draft_path[MAX_PATH];
static const char *draft_farewell;
static volatile bool draft_exists;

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

void system_start(void)
{
    /* A console stays in text mode, where ^Z ends the input. */
    if (!system_is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    if (!system_is_terminal(stdout))
        _setmode(_fileno(stdout), _O_BINARY);
}

bool system_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* A console always reads it. */
void system_read_ctrl_z(bool wanted)
{
    (void)wanted;
}

bool system_pipe_closed(void)
{
    return errno == EPIPE || _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED;
}

path_kind system_path_kind(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY)
        return PATH_FOLDER;
    const HANDLE file = inspect(path);
    if (file == INVALID_HANDLE_VALUE)
        return PATH_NOTHING;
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
        length = GetFinalPathNameByHandleA(file, target_path, MAX_PATH, FILE_NAME_NORMALIZED);
        CloseHandle(file);
    }
    if (length == 0)
        length = GetFullPathNameA(path, MAX_PATH, target_path, NULL);
    errno = ENAMETOOLONG;
    return length > 0 && length < MAX_PATH;
}

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    if (draft_exists && DeleteFileA(draft_path))
        fputs(draft_farewell, stderr);
    return FALSE;
}

FILE *system_open_draft(const char *path, const char *farewell)
{
    enum { WRITE_ACCESS = 2 };
    if (!find_target(path) || (_access(target_path, WRITE_ACCESS) != 0 && errno != ENOENT))
        return NULL;
    char folder[MAX_PATH];
    const char *slash = strrchr(target_path, '\\');
    snprintf(folder, sizeof folder, "%.*s", slash ? (int)(slash + 1 - target_path) : 0,
             target_path);

    draft_farewell = farewell;
    SetConsoleCtrlHandler(on_interrupt, TRUE);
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
