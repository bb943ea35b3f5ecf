/* Makes this C library look to the compiler as some others do. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* From glibc 2.43 on, a search in constant text gives constant text. */
#define LIKE(text, found) _Generic((text), const char * : (const char *)(found), default : (found))
#undef strchr
#undef strrchr
#undef strpbrk
#undef strstr
#undef memchr
#define strchr(text, wanted) LIKE(text, strchr(text, wanted))
#define strrchr(text, wanted) LIKE(text, strrchr(text, wanted))
#define strpbrk(text, wanted) LIKE(text, strpbrk(text, wanted))
#define strstr(text, wanted) LIKE(text, strstr(text, wanted))
#define memchr(text, wanted, size) LIKE(text, memchr(text, wanted, size))

/* On macOS and FreeBSD, a mode has 16 bits. */
#define mode_t unsigned short
