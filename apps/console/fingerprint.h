/* Tells whether some bytes have changed, without keeping them. It guards against accidents only. */
#ifndef APPS_CONSOLE_FINGERPRINT_H
#define APPS_CONSOLE_FINGERPRINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FINGERPRINT_BLOCK_WORDS = 32 };

/* It starts as zeros, for no bytes. How they were split among additions makes no difference. */
typedef struct fingerprint {
    uint64_t size;
    uint64_t hash;                           /* of the whole blocks */
    uint64_t block[FINGERPRINT_BLOCK_WORDS]; /* which starts with the bytes after those */
} fingerprint;

void fingerprint_add(fingerprint *print, const char *bytes, size_t count);
/* Reads the whole file. One that cannot be read is known by its size alone. */
fingerprint fingerprint_of_file(const char *path);
bool fingerprints_match(const fingerprint *one, const fingerprint *other);

#endif
