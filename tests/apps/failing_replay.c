/* Linked into lcr, this makes every replay of a match run out of memory. */
#include <boardgames/lcr_match.h>

/* NOLINTNEXTLINE(*-reserved-identifier): the linker chooses this name. */
boardgames_status __wrap_lcr_match_replay(const lcr_match *match, lcr_match_visit_fn visit,
                                          void *context)
{
    (void)match;
    (void)visit;
    (void)context;
    return BOARDGAMES_ERR_MEMORY;
}
