/* To tune a number here, compare the totals of `benchmark lines` before and after. */
#include "mancala/solver/beam/beam.h"

#include "core/allocator.h"
#include "core/carver.h"
#include "core/min_max.h"
#include "core/prefetch.h"
#include "core/xoshiro.h"
#include "mancala/solver/beam/run_home.h"
#include "mancala/solver/credit.h"
#include "mancala/sow.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    FIRST_BEAM_WIDTH = 16,
    BEAM_GROWTH = 3,
    BEAM_WORK_PER_STEP = 1 << 14,
    MAX_BEAM_WORK = 1 << 28, /* of one pass: a wider one seldom gains a move */
    MAX_BEAM_WIDTH = 1 << 17,
    ENTRIES_PER_PLACE = 4,
    LIVE_ROWS = 2,
    BEAM_POINT = 1 << 16, /* of credit; the bits below it are random */
    GRADES = 256,
    GRADES_PER_STONE = 32,
    RANK_STEPS_PER_GRADE = 8,
    BOARDS_FETCHED_AHEAD = 4,
    /* Extra moves seldom save more than this, and a search for them soon succeeds or fails. */
    MOST_SAVED_MOVES = 3,
    MOST_SPLITS = 100,
    /* Planning so many laps of a run home is as much work as listing a board's moves. */
    LAPS_PER_MOVE_LIST = 3
};

/*
 * A board that competes for a place in the next row. The high half is its rank, and the low half
 * its origin: its parent's place * buckets + the bucket played. So the least is found with no
 * branch.
 */
typedef int64_t beam_entry;

static const beam_entry no_entry = INT64_MAX;
static const beam_entry rank_step = (int64_t)1 << 32;

/* A row holds the boards that were kept after some number of moves. */
typedef struct mancala_beam_pass {
    size_t width;
    size_t depth;       /* of the row being played from */
    size_t count;       /* its boards */
    size_t place;       /* the next of them */
    int stones;         /* on its first board */
    float stone_points; /* the credit that is worth a stone, in this row */
    bool is_running;    /* this row's boards try the run home */
    double run_total;   /* the lengths of their lines by it, added up */
    double least_mean;  /* of those lengths, in any full row so far */
    int64_t *squares;   /* the credit of a pile, with noise that makes a credit serve as a hash */
    mancala_neighbour *moves;
    beam_entry *entries; /* placed by credit, so that repeats meet */
    int *boards;         /* of the last two rows */
    uint32_t *origins;   /* of every row */
} beam_pass;

static size_t lay_out_pass(beam_pass *pass, void *base, const mancala_position *position,
                           double width)
{
    boardgames_carver from = {base, sizeof *pass};
    pass->squares = boardgames_carve(&from, position->stones + 2, sizeof(int64_t));
    pass->moves = boardgames_carve(&from, position->buckets + 1, sizeof(mancala_neighbour));
    pass->entries = boardgames_carve(&from, width, ENTRIES_PER_PLACE * sizeof(beam_entry));
    pass->boards = boardgames_carve(&from, width * position->buckets, LIVE_ROWS * sizeof(int));
    pass->origins = boardgames_carve(&from, width * position->best->length, sizeof(uint32_t));
    return (size_t)from.used;
}

static size_t pass_bytes(const mancala_position *position, size_t width)
{
    beam_pass measured;
    return lay_out_pass(&measured, NULL, position, (double)width);
}

static beam_pass *new_pass(const mancala_position *position, size_t width)
{
    beam_pass *pass = boardgames_malloc(pass_bytes(position, width));
    if (!pass)
        return NULL;
    *pass = (beam_pass){.width = width, .count = 1, .least_mean = DBL_MAX};
    lay_out_pass(pass, pass, position, (double)width);

    uint64_t seed = width;
    for (int64_t i = 1; i <= position->stones + 1; i++)
        pass->squares[i] =
            i * i * BEAM_POINT + (int64_t)(boardgames_splitmix_next(&seed) % BEAM_POINT);
    pass->squares[0] = 0;
    for (size_t i = 0; i < ENTRIES_PER_PLACE * width; i++)
        pass->entries[i] = no_entry;
    memcpy(pass->boards, position->board, (size_t)position->buckets * sizeof(int));
    return pass;
}

/* Writes the moves that led to the board being played from. */
static void write_opening(const beam_pass *pass, size_t buckets, uint16_t *line)
{
    for (size_t depth = pass->depth, place = pass->place; depth > 0; depth--) {
        const uint32_t origin = pass->origins[depth * pass->width + place];
        line[depth - 1] = (uint16_t)(origin % buckets);
        place = origin / buckets;
    }
}

static const int *parent_board(const beam_pass *pass, size_t place, uint32_t buckets)
{
    const uint32_t origin = pass->origins[pass->depth * pass->width + place];
    return pass->boards +
           ((pass->depth - 1) % LIVE_ROWS * pass->width + origin / buckets) * buckets;
}

/* Only the boards that won a place are ever built. */
static const int *build_board(const beam_pass *pass, uint32_t buckets)
{
    int *board = pass->boards + (pass->depth % LIVE_ROWS * pass->width + pass->place) * buckets;
    if (pass->depth == 0)
        return board;
    if (pass->place + BOARDS_FETCHED_AHEAD < pass->count)
        BOARDGAMES_PREFETCH(parent_board(pass, pass->place + BOARDS_FETCHED_AHEAD, buckets));
    const uint32_t origin = pass->origins[pass->depth * pass->width + pass->place];
    memcpy(board, parent_board(pass, pass->place, buckets), buckets * sizeof *board);
    mancala_sow(board, (int)buckets, (int)(origin % buckets));
    return board;
}

/* Tuned on dealt boards. No pile may earn more than it would score, or it is never played. */
static float points_per_stone(const int *board, int buckets, int stones)
{
    const double for_stones = 5;
    const double for_tallest = 1.5;
    const double for_area = 2;
    int tallest = 0;
    for (int i = 0; i < buckets; i++)
        tallest = boardgames_max(tallest, board[i]);
    const double points =
        fmax(for_stones * stones, for_tallest * buckets * tallest) + for_area * buckets * buckets;
    return (float)(points * (double)BEAM_POINT);
}

static void try_endings(const beam_pass *pass, mancala_position *position, mancala_endings *endings,
                        const int *board, int stones)
{
    uint16_t *line =
        mancala_endings_finish_line(endings, position, board, stones, (int)pass->depth);
    if (line)
        write_opening(pass, (size_t)position->buckets, line);
}

/* With more stones, a board does better to build piles that score twice than to run home. */
static bool is_near_home(int buckets, int stones)
{
    return stones <= buckets + buckets * buckets / 4;
}

/* Offers the board's run home. Returns its `excess`: the moves of a plain run, less the stones. */
static int try_run_home(mancala_beam *beam, mancala_position *position, const int *board,
                        int stones)
{
    beam_pass *pass = beam->pass;
    const int buckets = position->buckets;
    const int played = (int)pass->depth;
    mancala_run run;
    const bool is_planned = mancala_run_plan(&run, board, buckets, stones);
    beam->work += (uint64_t)(buckets * (run.laps + 1) / LAPS_PER_MOVE_LIST);
    const int excess = is_planned ? run.length - stones : buckets;
    pass->run_total += played + stones + excess;

    const int to_beat = position->best->length - played;
    if (!is_planned || run.length - MOST_SAVED_MOVES >= to_beat)
        return excess;
    beam->work += (uint64_t)mancala_run_shorten(&run, to_beat, MOST_SPLITS);
    uint16_t *line = mancala_offer_line(position, played + run.length);
    if (line) {
        write_opening(pass, (size_t)buckets, line);
        mancala_run_play(&run, line + played);
    }
    return excess;
}

/* The rank is in stones, and the fewer the better. A huge credit must not overflow it. */
static beam_entry entry_of(float rank, size_t origin)
{
    const float least_rank = -4.0F * MANCALA_MAX_STONES;
    const float steps =
        (rank > least_rank ? rank : least_rank) * (GRADES_PER_STONE * RANK_STEPS_PER_GRADE);
    return (int64_t)steps * rank_step + (int64_t)origin;
}

/* A row's first board is among its best, and sets the terms on which all of them are judged. */
static void start_row(beam_pass *pass, const int *board, int buckets, int stones)
{
    pass->stones = stones;
    pass->stone_points = points_per_stone(board, buckets, stones);
    pass->is_running = is_near_home(buckets, stones);
    pass->run_total = 0;
}

static void offer_last_move(const beam_pass *pass, mancala_position *position, int bucket)
{
    uint16_t *line = mancala_offer_line(position, (int)pass->depth + 1);
    if (line) {
        write_opening(pass, (size_t)position->buckets, line);
        line[pass->depth] = (uint16_t)bucket;
    }
}

/* A board ranks by its stones, less its credit, plus a share of the excess in its parent's run. */
static float rank_after(const beam_pass *pass, const mancala_neighbour *move, int excess)
{
    const float excess_share = 0.375F;
    return (float)(move->stones - pass->stones) + excess_share * (float)excess -
           (float)move->credit / pass->stone_points;
}

/* Equal boards have equal credits, so they meet here, and only one of them goes on. */
static void compete(beam_pass *pass, beam_entry entry, int64_t credit)
{
    const uint64_t key = (uint64_t)credit * BOARDGAMES_SPLITMIX_STEP >> 32;
    beam_entry *rival = &pass->entries[key * ENTRIES_PER_PLACE * pass->width >> 32];
    *rival = entry < *rival ? entry : *rival;
}

/* Enters each board that is one move from this one for a place in the next row. */
static void enter_moves(beam_pass *pass, mancala_position *position, const int *board, int excess)
{
    const mancala_weights weights = {.pile = pass->squares, .right = BEAM_POINT};
    const int count = mancala_list_after(&weights, board, position->buckets, pass->moves);
    for (int i = 0; i < count; i++) {
        const mancala_neighbour *move = &pass->moves[i];
        if (move->stones == 0)
            offer_last_move(pass, position, move->bucket);
        const size_t origin = pass->place * (size_t)position->buckets + (size_t)move->bucket;
        compete(pass, entry_of(rank_after(pass, move, excess), origin), move->credit);
    }
}

static void play_from_next_board(mancala_beam *beam, mancala_position *position,
                                 mancala_endings *endings)
{
    beam_pass *pass = beam->pass;
    const int *board = build_board(pass, (uint32_t)position->buckets);
    int stones = 0;
    for (int i = 0; i < position->buckets; i++)
        stones += board[i];
    if (pass->place == 0)
        start_row(pass, board, position->buckets, stones);

    int excess = 0;
    if (pass->is_running)
        excess = try_run_home(beam, position, board, stones);
    else
        try_endings(pass, position, endings, board, stones);
    enter_moves(pass, position, board, excess);
    beam->work += (uint64_t)position->buckets;
    pass->place++;
}

/* An entry that is far behind the best has the last grade, and no_entry the one after that. */
static size_t grade_of(beam_entry entry, beam_entry best)
{
    const uint64_t grade =
        ((uint64_t)entry - (uint64_t)best) / (uint64_t)(RANK_STEPS_PER_GRADE * rank_step);
    return (size_t)(grade < GRADES - 1 ? grade : GRADES - 1) + (entry == no_entry);
}

/* Gives the places of the next row to the best entries, by a counting sort. */
static void next_row(beam_pass *pass)
{
    beam_entry *const end = pass->entries + ENTRIES_PER_PLACE * pass->width;
    beam_entry best = no_entry;
    for (const beam_entry *entry = pass->entries; entry < end; entry++)
        best = *entry < best ? *entry : best;

    size_t places[GRADES + 2] = {0};
    for (const beam_entry *entry = pass->entries; entry < end; entry++)
        places[grade_of(*entry, best) + 1]++;
    for (size_t grade = 1; grade <= GRADES; grade++)
        places[grade] += places[grade - 1];

    pass->depth++;
    pass->place = 0;
    pass->count = places[GRADES] < pass->width ? places[GRADES] : pass->width;
    for (beam_entry *entry = pass->entries; entry < end; entry++) {
        const size_t place = places[grade_of(*entry, best)]++;
        if (place < pass->count)
            pass->origins[pass->depth * pass->width + place] = (uint32_t)*entry;
        *entry = no_entry;
    }
}

/* Only a full row was chosen for its lines by the run home, so only its mean says anything. */
static bool has_mean_run(const beam_pass *pass)
{
    return pass->is_running && pass->count == pass->width;
}

static double mean_run(const beam_pass *pass)
{
    return pass->run_total / (double)pass->count;
}

/* The mean falls from row to row while sowing past the goal pays, and then rises. */
static bool is_past_the_opening(const beam_pass *pass)
{
    const double clear_rise = 0.5;
    return has_mean_run(pass) && mean_run(pass) > pass->least_mean + clear_rise;
}

static boardgames_status start_pass(mancala_beam *beam, const mancala_position *position,
                                    size_t memory)
{
    const size_t fixed = pass_bytes(position, 0);
    const size_t fitting =
        memory > fixed ? (memory - fixed) / (pass_bytes(position, 1) - fixed) : 0;
    const size_t affordable = (size_t)(MAX_BEAM_WORK / position->buckets / position->best->length);
    const size_t wanted = beam->width > 0 ? beam->width * BEAM_GROWTH : FIRST_BEAM_WIDTH;
    const size_t width = boardgames_min_size(boardgames_min_size(wanted, MAX_BEAM_WIDTH),
                                             boardgames_min_size(fitting, affordable));

    beam->is_done = width <= beam->width + beam->width / 2;
    if (beam->is_done)
        return BOARDGAMES_OK;
    beam->pass = new_pass(position, width);
    if (!beam->pass)
        return BOARDGAMES_ERR_MEMORY;
    beam->width = width;
    return BOARDGAMES_OK;
}

boardgames_status mancala_beam_step(mancala_beam *beam, mancala_position *position, size_t memory,
                                    mancala_endings *endings)
{
    beam_pass *pass = beam->pass;
    if (!pass)
        return start_pass(beam, position, memory);

    for (const uint64_t end = beam->work + BEAM_WORK_PER_STEP; beam->work < end;) {
        play_from_next_board(beam, position, endings);
        if (pass->place < pass->count)
            continue;
        if (is_past_the_opening(pass) || (int)pass->depth + 2 >= position->best->length) {
            boardgames_free(pass);
            beam->pass = NULL;
            break;
        }
        if (has_mean_run(pass))
            pass->least_mean = fmin(pass->least_mean, mean_run(pass));
        next_row(pass);
    }
    return BOARDGAMES_OK;
}
