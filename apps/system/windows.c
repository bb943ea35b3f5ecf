/* Paths are UTF-8 here too, thanks to windows.manifest. */
#include "system/system.h"

#include <windows.h>

enum { TYPED_UNITS = 4096, CTRL_D = 0x04 };

static void (*tidy_up_program)(bool is_interrupted);
static UINT usual_code_page;
static bool reads_console;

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
void system_die_of(int signal_number)
{
    on_interrupt((DWORD)signal_number);
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

void system_start(void (*tidy_up)(bool is_interrupted))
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
    tidy_up_program = tidy_up;
    atexit(before_exit);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    SetConsoleOutputCP(CP_UTF8);
}

bool system_is_terminal(FILE *stream)
{
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

/* Many consoles give zeros for what is not ASCII, unless they are read as UTF-16. */
int system_getc(FILE *stream)
{
    static char line[3 * TYPED_UNITS];
    static int next, length;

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

void system_read_ctrl_z(bool wanted)
{
    (void)wanted; /* a console always reads it */
}

int system_widen(wchar_t *out, size_t room, encoding from, const char *bytes, size_t length)
{
    if (from >= UTF_16LE || length == 0) {
        memcpy(out, bytes, length);
        return (int)(length / sizeof *out);
    }
    const int count = MultiByteToWideChar(from == UTF_8 ? CP_UTF8 : 1252, MB_ERR_INVALID_CHARS,
                                          bytes, (int)length, out, (int)room);
    return count > 0 ? count : -1;
}

bool system_to_utf8(char *out, size_t size, const wchar_t *text)
{
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, text, -1, out, (int)size, NULL, NULL);
}

/* Windows has no wcwidth(). East Asian text is wide, and so is the first half of an emoji. */
int system_columns(wchar_t character)
{
    WORD type = 0;
    GetStringTypeW(CT_CTYPE3, &character, 1, &type);
    const bool is_mark = character >= 0x300 && (type & (C3_NONSPACING | C3_ALPHA)) == C3_NONSPACING;
    if (is_mark || IS_LOW_SURROGATE(character) || (character >= 0x200B && character <= 0x200F))
        return 0;
    return character >= 0x2E80 && (character < 0xDC00 || type & (C3_FULLWIDTH | C3_IDEOGRAPH)) ? 2
                                                                                               : 1;
}

/* Opens a file or a folder to ask about it, not to read or write it. */
static HANDLE inspect(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* A device has no number, so its handle keeps it apart from the others. */
file_id system_identify(const char *path, FILE *stream)
{
    const HANDLE file = path ? inspect(path) : handle_of(stream);
    const DWORD error = GetLastError(); /* CON and a busy pipe cannot be inspected */
    if (file == INVALID_HANDLE_VALUE && error != ERROR_INVALID_PARAMETER &&
        error != ERROR_PIPE_BUSY)
        return (file_id){IS_ABSENT, 0, 0};
    file_id id = {IS_DEVICE, 0, (uintptr_t)file};
    BY_HANDLE_FILE_INFORMATION info;
    FILE_ID_INFO number; /* all that Wine tells of a file that a Unix shell has opened */
    const bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK;
    if (is_on_disk && GetFileInformationByHandle(file, &info))
        id = (file_id){info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? IS_FOLDER : IS_FILE,
                       info.dwVolumeSerialNumber,
                       (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow};
    else if (is_on_disk && GetFileInformationByHandleEx(file, FileIdInfo, &number, sizeof number))
        id = (file_id){IS_FILE, 0, *(uint64_t *)memcpy(&id.index, &number.FileId, sizeof id.index)};
    if (path)
        CloseHandle(file);
    return id;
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

/* Opened again, shared for deletion, or an interrupt could not remove it. */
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
    return GetFileType((HANDLE)_get_osfhandle(file)) != FILE_TYPE_DISK || _commit(file) == 0;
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
