#include "core/rng_fields.h"

#include "core/allocator.h"

enum { RNG_SAVE_VERSION = 1 };

static boardgames_status create(boardgames_rng **out, boardgames_rng value)
{
    *out = boardgames_malloc(sizeof **out);
    if (!*out)
        return BOARDGAMES_ERR_MEMORY;
    **out = value;
    return BOARDGAMES_OK;
}

boardgames_status boardgames_rng_new(boardgames_rng **out, uint64_t seed)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    return create(out, (boardgames_rng){.state = boardgames_xoshiro_seeded(seed)});
}

boardgames_status boardgames_rng_new_from_callback(boardgames_rng **out, boardgames_rng_fn draw,
                                                   void *context)
{
    if (out)
        *out = NULL;
    if (!out || !draw)
        return BOARDGAMES_ERR_ARGUMENT;
    return create(out, (boardgames_rng){.draw = draw, .context = context});
}

boardgames_status boardgames_rng_clone(boardgames_rng **out, const boardgames_rng *rng)
{
    if (out)
        *out = NULL;
    return out && rng ? create(out, *rng) : BOARDGAMES_ERR_ARGUMENT;
}

void boardgames_rng_free(boardgames_rng *rng)
{
    boardgames_free(rng);
}

boardgames_status boardgames_rng_draw(boardgames_rng *rng, uint32_t bound, uint32_t *value)
{
    if (!rng || bound == 0 || !value)
        return BOARDGAMES_ERR_ARGUMENT;
    const uint32_t drawn =
        rng->draw ? rng->draw(rng->context, bound) : boardgames_xoshiro_below(&rng->state, bound);
    if (drawn >= bound)
        return BOARDGAMES_ERR_RNG;
    *value = drawn;
    return BOARDGAMES_OK;
}

void boardgames_rng_write(boardgames_writer *writer, const boardgames_rng *rng)
{
    if (rng->draw)
        return;
    boardgames_write_int(writer, "boardgames rng ", RNG_SAVE_VERSION, "\n");
    for (int i = 0; i < BOARDGAMES_XOSHIRO_WORDS; i++)
        boardgames_write_count(writer, "state", rng->state.word[i]);
    boardgames_write_text(writer, "end\n");
}

size_t boardgames_rng_save(const boardgames_rng *rng, char *buffer, size_t size)
{
    boardgames_writer writer = boardgames_writer_start(buffer, size);
    if (rng)
        boardgames_rng_write(&writer, rng);
    return writer.length;
}

boardgames_rng boardgames_rng_read(boardgames_reader *reader)
{
    boardgames_read_header(reader, "rng", RNG_SAVE_VERSION);
    boardgames_rng rng = {0};
    uint64_t any_bits = 0;
    for (int i = 0; i < BOARDGAMES_XOSHIRO_WORDS; i++) {
        rng.state.word[i] = boardgames_read_field(reader, "state");
        any_bits |= rng.state.word[i];
    }
    /* No seed leads to the zero state, which would give zeros for ever. */
    boardgames_read_require(reader, any_bits != 0);
    return rng;
}

boardgames_status boardgames_rng_load(boardgames_rng **out, const char *text, size_t length)
{
    if (out)
        *out = NULL;
    if (!out || !text)
        return BOARDGAMES_ERR_ARGUMENT;

    boardgames_reader reader = boardgames_reader_start(text, length);
    const boardgames_rng rng = boardgames_rng_read(&reader);
    const boardgames_status status = boardgames_read_end(&reader);
    return status == BOARDGAMES_OK ? create(out, rng) : status;
}
