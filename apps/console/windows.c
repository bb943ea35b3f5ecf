/* Paths are UTF-8 here too, thanks to windows.manifest. */
#include "console/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { CTRL_D = 0x04, STREAM_BUFFER_BYTES = 1 << 16 };

/* What an interrupt or the exit has to put back. */
static void (*tidy_up_program)(bool is_interrupted);
static UINT usual_code_page;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static void before_exit(void)
{
    tidy_up_program(false);
    fflush(NULL);
    SetConsoleOutputCP(usual_code_page);
}

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    tidy_up_program(true);
    SetConsoleOutputCP(usual_code_page);
    return FALSE;
}

/* raise() would exit with status 3, and leave the console as it is. */
_Noreturn void system_die_of(int signal_number)
{
    on_interrupt((DWORD)signal_number);
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

void system_start(void (*tidy_up)(bool is_interrupted))
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    if (system_is_terminal(stderr))
        _setmode(_fileno(stderr), _O_BINARY);
    /* A console cannot show a character that reaches it a byte at a time. */
    setvbuf(stdout, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, STREAM_BUFFER_BYTES);

    usual_code_page = GetConsoleOutputCP();
    tidy_up_program = tidy_up;
    atexit(before_exit);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);
}

double system_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}

bool system_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* Many consoles give zeros for what is not ASCII, unless they are read as UTF-16. */
static bool read_typed_line(keyboard *keys)
{
    WCHAR typed[KEYBOARD_CHARACTERS];
    DWORD count = 0;
    if (!ReadConsoleW(handle_of(stdin), typed, KEYBOARD_CHARACTERS, &count, NULL))
        return false;
    keys->next = 0;
    keys->length = WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, keys->line, sizeof keys->line,
                                       NULL, NULL);
    return true;
}

int system_read_key(keyboard *keys)
{
    /* Ctrl-C reads as an empty line, until on_interrupt() has ended the program. */
    while (keys->next == keys->length)
        if (!read_typed_line(keys))
            return EOF;

    const unsigned char byte = (unsigned char)keys->line[keys->next++];
    if (byte != CTRL_Z && byte != CTRL_D)
        return byte;
    keys->next = keys->length; /* these keys need an Enter, which is no line of its own */
    return CTRL_Z;
}

void system_read_ctrl_z(bool wanted)
{
    (void)wanted; /* a console always reads it */
}

/* Windows has no wcwidth(). Marks take no room, and East Asian text and emoji take two columns. */
int system_columns(uint32_t character)
{
    if (character > 0xFFFF)
        return 2;
    const WCHAR unit = (WCHAR)character;
    WORD type = 0;
    GetStringTypeW(CT_CTYPE3, &unit, 1, &type);

    const bool is_mark = character >= 0x300 && (type & (C3_NONSPACING | C3_ALPHA)) == C3_NONSPACING;
    const bool is_joiner = character >= 0x200B && character <= 0x200F;
    if (is_mark || is_joiner)
        return 0;
    const bool is_east_asian = character >= 0x2E80 && character < 0xD800;
    const bool is_wide_form = character >= 0xE000 && type & (C3_FULLWIDTH | C3_IDEOGRAPH);
    return is_east_asian || is_wide_form ? 2 : 1;
}

uint32_t system_fold_case(uint32_t character)
{
    if (character > 0xFFFF)
        return character;
    WCHAR unit = (WCHAR)character;
    CharUpperBuffW(&unit, 1);
    CharLowerBuffW(&unit, 1);
    return unit;
}

/* Opens a file or a folder to ask about it, not to read or write it. */
static HANDLE inspect(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Some network drives give every file an ID of all zeros or all ones, which means "not known". */
static bool is_real_id(uint64_t low, uint64_t high)
{
    const bool is_all_ones = low == UINT64_MAX && (high == 0 || high == UINT64_MAX);
    return (low != 0 || high != 0) && !is_all_ones;
}

/* A hash of the file's full path, in any letter case. Without a path, it is like a device. */
static uint64_t number_from_path(HANDLE file)
{
    const uint64_t fnv_prime = 0x100000001B3;
    WCHAR path[PATH_BYTES] = {0};
    GetFinalPathNameByHandleW(file, path, PATH_BYTES, FILE_NAME_OPENED | VOLUME_NAME_NT);
    uint64_t hash = path[0] ? 0 : (uintptr_t)file;
    for (const WCHAR *unit = CharUpperW(path); *unit; unit++)
        hash = (hash ^ *unit) * fnv_prime;
    return hash;
}

static file_id identify_handle(HANDLE file)
{
    /* A device has no number, so its handle keeps it apart from the others. */
    if (GetFileType(file) != FILE_TYPE_DISK)
        return (file_id){IS_DEVICE, 0, {(uintptr_t)file, 0}, 0};

    /* FAT has only the short number. ReFS needs the long one, since its short ones repeat. */
    file_id id = {.kind = IS_FILE};
    BY_HANDLE_FILE_INFORMATION short_id;
    if (GetFileInformationByHandle(file, &short_id)) {
        id.kind = short_id.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? IS_FOLDER : IS_FILE;
        id.volume = short_id.dwVolumeSerialNumber;
        id.number[0] = (uint64_t)short_id.nFileIndexHigh << 32 | short_id.nFileIndexLow;
        id.size = (uint64_t)short_id.nFileSizeHigh << 32 | short_id.nFileSizeLow;
    }
    FILE_ID_INFO long_id;
    if (GetFileInformationByHandleEx(file, FileIdInfo, &long_id, sizeof long_id))
        memcpy(id.number, &long_id.FileId, sizeof id.number);
    if (!is_real_id(id.number[0], id.number[1]))
        id.number[0] = number_from_path(file);
    return id;
}

bool system_is_descriptor(const char *target)
{
    (void)target;
    return false;
}

file_id system_identify_path(const char *path)
{
    const HANDLE file = inspect(path);
    if (file == INVALID_HANDLE_VALUE) {
        const DWORD error = GetLastError();
        const bool is_console_or_pipe =
            error == ERROR_INVALID_PARAMETER || error == ERROR_PIPE_BUSY;
        return (file_id){.kind = is_console_or_pipe ? IS_DEVICE : IS_ABSENT};
    }
    const file_id id = identify_handle(file);
    CloseHandle(file);
    return id;
}

file_id system_identify_stream(FILE *stream)
{
    return identify_handle(handle_of(stream));
}

bool system_resolve(char target[PATH_BYTES], const char *path)
{
    const HANDLE file = inspect(path);
    DWORD length = GetFinalPathNameByHandleA(file, target, PATH_BYTES, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    if (length == 0)
        length = GetFullPathNameA(path, PATH_BYTES, target, NULL);
    errno = ENAMETOOLONG;
    return length > 0 && length < PATH_BYTES;
}

bool system_full_path(char full[PATH_BYTES], const char *path)
{
    return system_resolve(full, path);
}

/* The draft is opened again, shared for deletion, or an interrupt could not remove it. */
int system_create_draft(char *draft, const char *target)
{
    (void)target;
    const int created = mkstemp(draft);
    if (created < 0 || _close(created) != 0)
        return -1;
    const HANDLE file =
        CreateFileA(draft, GENERIC_WRITE, FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    return _open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY);
}

/* ReplaceFile keeps the old file's permissions, but needs there to be one. */
bool system_replace(const char *draft, const char *target)
{
    return ReplaceFileA(target, draft, NULL, 0, NULL, NULL) ||
           MoveFileExA(draft, target, MOVEFILE_REPLACE_EXISTING);
}

bool system_sync(int file)
{
    const bool is_on_disk = GetFileType((HANDLE)_get_osfhandle(file)) == FILE_TYPE_DISK;
    return !is_on_disk || _commit(file) == 0;
}

/* Windows has no call for a folder. Flushing the file writes out its new name too. */
bool system_sync_name(const char *target)
{
    const int file = _open(target, _O_WRONLY);
    if (file < 0)
        return errno == EACCES; /* a virus scanner has got there first */
    const bool is_synced = system_sync(file);
    return _close(file) == 0 && is_synced;
}
