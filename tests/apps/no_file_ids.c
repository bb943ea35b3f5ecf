/*
 * Linked into lcr, this makes every drive like a WebDAV or SSHFS one, whose files all have the same
 * ID. FILE_ID_BYTE in the environment is each byte of it.
 */
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef BOOL(WINAPI *short_call)(HANDLE, BY_HANDLE_FILE_INFORMATION *);
typedef BOOL(WINAPI *long_call)(HANDLE, FILE_INFO_BY_HANDLE_CLASS, void *, DWORD);
typedef void (*any_call)(void);

static any_call real(const char *name)
{
    return (any_call)GetProcAddress(GetModuleHandleA("kernel32"), name);
}

static void spoil(void *id, size_t size)
{
    const char *byte = getenv("FILE_ID_BYTE");
    memset(id, byte ? (int)strtol(byte, NULL, 10) : 0, size);
}

static BOOL WINAPI get_short_id(HANDLE file, BY_HANDLE_FILE_INFORMATION *info)
{
    const BOOL is_known = ((short_call)real("GetFileInformationByHandle"))(file, info);
    spoil(&info->nFileIndexHigh, sizeof info->nFileIndexHigh);
    spoil(&info->nFileIndexLow, sizeof info->nFileIndexLow);
    return is_known;
}

static BOOL WINAPI get_long_id(HANDLE file, FILE_INFO_BY_HANDLE_CLASS kind, void *info, DWORD size)
{
    const BOOL is_known = ((long_call)real("GetFileInformationByHandleEx"))(file, kind, info, size);
    if (kind == FileIdInfo)
        spoil(&((FILE_ID_INFO *)info)->FileId, sizeof(FILE_ID_128));
    return is_known;
}

/* NOLINTBEGIN(*-reserved-identifier): the linker chooses these names. */
const short_call __imp_GetFileInformationByHandle = get_short_id;
const long_call __imp_GetFileInformationByHandleEx = get_long_id;
/* NOLINTEND(*-reserved-identifier) */
