/* The wins and lengths of one batch, in a fixed size, so that playing it allocates nothing. */
#ifndef BOARDGAMES_LCR_ODDS_TALLY_H
#define BOARDGAMES_LCR_ODDS_TALLY_H

#include "lcr/odds/lengths.h"

enum {
    LCR_SHORT_LENGTHS = 256,
    /* Only a batch for byte lanes has more games, and those come in about a thousand lengths. */
    LCR_LONG_LENGTHS = 2048,
    LCR_GAME_COUNT_BITS = 16
};

typedef struct lcr_tally {
    uint32_t *wins;                          /* by place */
    uint32_t outsize_games;                  /* finished or not; a shortened one has no length */
    uint32_t short_games[LCR_SHORT_LENGTHS]; /* by length */
    /* A hash table. An entry is a length, and in its low bits the games of that length; or 0. */
    uint64_t long_games[LCR_LONG_LENGTHS];
} lcr_tally;

/* False if there is no room. Lengths lie close together, so they make a good hash as they are. */
static inline bool lcr_tally_length(lcr_tally *tally, uint64_t rolls)
{
    if (rolls < LCR_SHORT_LENGTHS) {
        tally->short_games[rolls]++;
        return true;
    }
    for (uint64_t hash = rolls; hash < rolls + LCR_LONG_LENGTHS; hash++) {
        uint64_t *entry = &tally->long_games[hash % LCR_LONG_LENGTHS];
        if (*entry >> LCR_GAME_COUNT_BITS == rolls || *entry == 0) {
            *entry = (*entry | rolls << LCR_GAME_COUNT_BITS) + 1;
            return true;
        }
    }
    return false;
}

/* Reads the short games and then the long ones. An unused entry has no games. */
static inline lcr_length lcr_tally_entry(const lcr_tally *tally, int index)
{
    if (index < LCR_SHORT_LENGTHS)
        return (lcr_length){(uint64_t)index, tally->short_games[index]};
    const uint64_t entry = tally->long_games[index - LCR_SHORT_LENGTHS];
    return (lcr_length){entry >> LCR_GAME_COUNT_BITS, entry % (1U << LCR_GAME_COUNT_BITS)};
}

#endif
