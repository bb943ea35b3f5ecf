#include "console/seed.h"

#include "console/message.h"

#include <inttypes.h>

void seed_add_option(option_table *table, seed *chosen)
{
    *chosen = (seed){.is_given = false};
    chosen->system_status = boardgames_system_seed(&chosen->value);
    option_add_seed(table, "seed", &chosen->value, &chosen->is_given);
}

uint64_t seed_value(seed chosen)
{
    if (!chosen.is_given)
        must_succeed(chosen.system_status, "get a seed from the system");
    return chosen.value;
}

boardgames_rng *seed_new_rng(seed chosen)
{
    boardgames_rng *rng = NULL;
    must_succeed(boardgames_rng_new(&rng, seed_value(chosen)), "start");
    return rng;
}

void seed_note(seed chosen)
{
    if (!chosen.is_given)
        note("(To replay this, add --seed %" PRIu64 ".)", chosen.value);
}
