/* Takes the place of the system's entropy, so that an example's game is known. */
#include <stdint.h>
#include <string.h>

int getentropy(void *buffer, size_t length);

int getentropy(void *buffer, size_t length)
{
    const uint64_t seed = FIXED_SEED;
    if (length != sizeof seed)
        return -1;
    memcpy(buffer, &seed, sizeof seed);
    return 0;
}
