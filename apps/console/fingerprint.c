#include "console/fingerprint.h"

#include "console/system.h"

#include <string.h>

enum { READ_BYTES = 1 << 16 };

/* A hash that took a byte at a time would be slower than writing the file. */
static void hash_block(fingerprint *print)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    uint64_t hash = print->hash;
    for (int i = 0; i < FINGERPRINT_BLOCK_WORDS; i++) {
        hash += print->block[i] * golden_ratio;
        hash = (hash << 32 | hash >> 32) * golden_ratio; /* a product carries only upwards */
    }
    print->hash = hash;
}

void fingerprint_add(fingerprint *print, const char *bytes, size_t count)
{
    while (count > 0) {
        const size_t filled = (size_t)(print->size % sizeof print->block);
        const size_t room = sizeof print->block - filled;
        const size_t taken = count < room ? count : room;
        memcpy((char *)print->block + filled, bytes, taken);
        print->size += taken;
        bytes += taken;
        count -= taken;
        if (taken == room)
            hash_block(print);
    }
}

fingerprint fingerprint_of_file(const char *path)
{
    fingerprint print = {0};
    FILE *file = fopen(path, "rb");
    char bytes[READ_BYTES];
    while (file && !feof(file) && !ferror(file))
        fingerprint_add(&print, bytes, fread(bytes, 1, sizeof bytes, file));
    if (!file || ferror(file))
        print = (fingerprint){.size = system_identify_path(path).size};
    if (file)
        fclose(file);
    return print;
}

bool fingerprints_match(const fingerprint *one, const fingerprint *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}
