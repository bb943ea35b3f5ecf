#include <boardgames/rng.h>

#include <stdlib.h>

#ifdef BOARDGAMES_NO_OS

static bool read_entropy(uint64_t *value)
{
    (void)value;
    return false;
}

#elif defined(_WIN32)

static bool read_entropy(uint64_t *value)
{
    unsigned high = 0;
    unsigned low = 0;
    if (rand_s(&high) != 0 || rand_s(&low) != 0)
        return false;
    *value = (uint64_t)high << 32 | low;
    return true;
}

#elif defined(__APPLE__) || defined(__OpenBSD__) || defined(__ANDROID__)

/* iOS and Android before API 28 have no getentropy(), and OpenBSD asks for this instead. */
static bool read_entropy(uint64_t *value)
{
    arc4random_buf(value, sizeof *value);
    return true;
}

#else

#include <unistd.h>

static bool read_entropy(uint64_t *value)
{
    return getentropy(value, sizeof *value) == 0;
}

#endif

boardgames_status boardgames_system_seed(uint64_t *seed)
{
    uint64_t value = 0;
    if (!seed)
        return BOARDGAMES_ERR_ARGUMENT;
    if (!read_entropy(&value))
        return BOARDGAMES_ERR_RNG;
    *seed = value;
    return BOARDGAMES_OK;
}
