/* Players of a batch that keep many games in the lanes of a vector. */
#ifndef BOARDGAMES_LCR_ODDS_LANES_H
#define BOARDGAMES_LCR_ODDS_LANES_H

#include "lcr/odds/simulator/batch.h"

/* The widest vectors that this build has a kernel for. */
#if defined(BOARDGAMES_NO_VECTORS) || !defined(__GNUC__)
#define LCR_BUILT_VECTOR_BITS 0
#elif (defined(__x86_64__) || defined(__i386__)) && (!defined(_WIN32) || defined(__clang__))
#define LCR_BUILT_VECTOR_BITS 512
/* GCC cannot align wider vectors on the Windows stack (its bug 54412). */
#elif defined(__x86_64__) || defined(__i386__) || defined(__AARCH64EL__)
#define LCR_BUILT_VECTOR_BITS 128
#else
#define LCR_BUILT_VECTOR_BITS 0
#endif

enum { LCR_LANES_MAX_PLAYERS = 255, LCR_VECTORS_PER_SEAT = 4 };

/*
 * The size of a lane that will almost surely not overflow: 8 or 16 bits, or 0 if there is none. It
 * decides how the dice are drawn, with vectors or without, and so the counts for a seed.
 */
int lcr_lane_bits(const lcr_position *position);

/* The scratch that any kernel of this build needs. It is too much for a small stack. */
size_t lcr_lanes_bytes(const lcr_position *position);

/* The widest vectors that both this build and this processor have: 0, 128, 256 or 512 bits. */
int lcr_lanes_widest_bits(void);

/* For vectors no wider than those; or NULL. It gives up on an overflow, and when the job stops. */
lcr_batch_player lcr_lanes_kernel(const lcr_position *position, int vector_bits);

bool lcr_lanes_play_128_8(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_128_16(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_256_8(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_256_16(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_512_8(const lcr_batch *batch, lcr_tally *tally);
bool lcr_lanes_play_512_16(const lcr_batch *batch, lcr_tally *tally);

#endif
