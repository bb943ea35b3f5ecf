/*
 * A batch is the unit of a simulation: some games whose dice follow from one seed.
 *
 * Its games are dealt to 64 lanes. The lanes that fit in 64 bits share a stream, which gives each
 * of them 16 bits a turn, whether or not the lane rolls. A lane starts its next game with the next
 * round, and after a refill it rests for one turn of each seat. No lane depends on another, so the
 * counts are the same however many are played side by side.
 */
#ifndef BOARDGAMES_LCR_ODDS_BATCH_H
#define BOARDGAMES_LCR_ODDS_BATCH_H

#include "core/job.h"
#include "core/xoshiro.h"
#include "lcr/odds/position.h"
#include "lcr/odds/simulator/tally.h"

enum {
    LCR_BATCH_LANES = 64,
    LCR_MAX_GAMES_PER_LANE = 255,
    LCR_TURNS_BETWEEN_POLLS = 1 << 10, /* a few milliseconds, on a microcontroller */
    /* A draw times 216 holds three dice in its high half. Lemire's method keeps them fair. */
    LCR_ROLLS = LCR_FACES * LCR_FACES * LCR_FACES,
    LCR_UNFAIR_BELOW = 65536 % LCR_ROLLS
};

_Static_assert(LCR_MAX_DICE == 3, "a draw holds three dice");

typedef struct lcr_batch {
    const lcr_position *position;
    uint64_t seed;
    int games;
    int *chips;       /* scratch, one for each player */
    void *seat_lanes; /* scratch of lcr_lanes_bytes(), which starts on a cache line */
    boardgames_job *job;
    int worker;
} lcr_batch;

/* Adds to a zeroed tally. False if it gave up; only the count of outsize games is then of use. */
typedef bool (*lcr_batch_player)(const lcr_batch *batch, lcr_tally *tally);

/* Plays any rules, through the game's own turn code. Every other player is tested against it. */
bool lcr_reference_play(const lcr_batch *batch, lcr_tally *tally);
/* A quicker one for a standard position of any size. */
bool lcr_quick_standard_play(const lcr_batch *batch, lcr_tally *tally);

static inline int lcr_batch_games_in_lane(const lcr_batch *batch, int lane)
{
    return (batch->games + LCR_BATCH_LANES - 1 - lane) / LCR_BATCH_LANES;
}

/* A batch uses this many steps of the SplitMix64 sequence, and the next batch goes on from them. */
enum { LCR_BATCH_SEED_STEPS = LCR_BATCH_LANES * BOARDGAMES_XOSHIRO_WORDS };

static inline boardgames_xoshiro lcr_batch_stream(const lcr_batch *batch, int stream)
{
    return boardgames_xoshiro_seeded(batch->seed + (uint64_t)stream * BOARDGAMES_XOSHIRO_WORDS *
                                                       BOARDGAMES_SPLITMIX_STEP);
}

#endif
