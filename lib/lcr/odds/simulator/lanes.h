/* Players of a batch that keep many games in the bytes of a vector. */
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

enum { LCR_LANES_MAX_PLAYERS = 255 };

/*
 * Whether a game is standard, and will almost surely keep every seat below 128 chips and end within
 * 32,768 rolls. A vector player gives up on a batch in which one does not, and when the job stops.
 */
static inline bool lcr_lanes_can_take(const lcr_position *position)
{
    return position->is_standard && position->players <= LCR_LANES_MAX_PLAYERS &&
           position->most_chips <= 100 && position->total_chips <= 10000;
}

/* The player for vectors of 128, 256 or 512 bits, or NULL if this build or processor has none. */
lcr_batch_player lcr_lanes_of_width(int bits);
lcr_batch_player lcr_lanes_widest(void);

bool lcr_lanes_play_128(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_256(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_512(const lcr_batch *batch, lcr_tally *tally);

#endif
