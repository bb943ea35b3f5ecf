/* Players of a batch that keep many games in the lanes of a vector. */
#ifndef BOARDGAMES_LCR_ODDS_LANES_H
#define BOARDGAMES_LCR_ODDS_LANES_H

#include "lcr/odds/simulator/batch.h"

#if !defined(BOARDGAMES_NO_VECTORS) && defined(__GNUC__) && \
    (defined(__x86_64__) || defined(__i386__))
#define LCR_LANES_X86 1
#else
#define LCR_LANES_X86 0
#endif

#if !defined(BOARDGAMES_NO_VECTORS) && defined(__GNUC__) && defined(__AARCH64EL__)
#define LCR_LANES_ARM 1
#else
#define LCR_LANES_ARM 0
#endif

/* GCC cannot align wide vectors on the Windows stack (its bug 54412). */
#if LCR_LANES_X86 && (!defined(_WIN32) || defined(__clang__))
#define LCR_LANES_WIDE 1
#else
#define LCR_LANES_WIDE 0
#endif

enum { LCR_LANES_MAX_PLAYERS = 255, LCR_BYTE_LANE_CHIPS = 100 };

/*
 * Whether the lanes will almost surely not overflow. The answer decides how the dice are drawn, so
 * a change to it changes the counts for a seed.
 */
static inline bool lcr_lanes_can_take(const lcr_position *position)
{
    return position->players <= LCR_LANES_MAX_PLAYERS &&
           position->total_chips + position->pot <= 10000 &&
           (position->rules != LCR_STANDARD_RULES || position->most_chips <= LCR_BYTE_LANE_CHIPS);
}

/* Whether lanes of a byte are worth a try. Under Wild, one seat may come to hold every chip. */
static inline bool lcr_lanes_fit_bytes(const lcr_position *position)
{
    if (!(position->rules & LCR_RULE_WILD))
        return position->most_chips <= LCR_BYTE_LANE_CHIPS;
    const int refills = position->rules & LCR_RULE_DOT_OUT ? 6 : 0; /* as a batch may well see */
    return position->total_chips + position->pot +
               refills * LCR_STARTING_CHIPS * position->players <=
           UINT8_MAX;
}

/* The player for vectors of 128, 256 or 512 bits, or NULL if this build or processor has none. */
lcr_batch_player lcr_lanes_of_width(int bits);
lcr_batch_player lcr_lanes_widest(void);

/* These have lanes of a byte, and hand a batch that is too much for them to their roomy twins. */
bool lcr_lanes_play_128(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_256(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_512(const lcr_batch *batch, lcr_tally *tally);

/* These have lanes of 16 bits. They give up if even those overflow, and when the job stops. */
bool lcr_lanes_play_128_roomy(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_256_roomy(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_512_roomy(const lcr_batch *batch, lcr_tally *tally);

#endif
