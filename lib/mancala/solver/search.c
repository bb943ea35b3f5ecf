#include "mancala/solver/search.h"

#include "core/allocator.h"
#include "core/min_max.h"

#include <math.h>

enum { MEMORY_PER_BEAM_BYTE = 8, QUICK_PROOF_WORK = 1 << 21 };

/* On a full-size board that is two narrow passes, which take about half a millisecond. */
enum { ESTIMATE_BEAM_STEPS = 4 };

static size_t beam_memory(const mancala_search *search)
{
    return search->memory / MEMORY_PER_BEAM_BYTE;
}

static void restart_endings(mancala_search *search, int stones)
{
    mancala_proof_release(&search->proof);
    mancala_probe_release(&search->probe);
    mancala_endings_start(search->endings, search->position->buckets, stones,
                          search->memory - beam_memory(search));
}

void mancala_search_start(mancala_search *search, mancala_position *position,
                          mancala_endings *endings, int game_stones, size_t memory)
{
    mancala_search_release(search);
    search->position = position;
    search->endings = endings;
    search->memory = memory;
    mancala_endings_lend(endings);
    if (!mancala_endings_suit(endings, position))
        restart_endings(search, mancala_endings_next_stones(endings, position, game_stones));
}

static void drop_methods(mancala_search *search)
{
    boardgames_free(search->greedy.line);
    search->greedy = (mancala_greedy){0};
    boardgames_free(search->beam.pass);
    search->beam = (mancala_beam){0};
    mancala_proof_release(&search->proof);
    mancala_probe_release(&search->probe);
    mancala_memo_release(&search->later);
}

void mancala_search_release(mancala_search *search)
{
    drop_methods(search);
    *search = (mancala_search){0};
}

bool mancala_is_settled(const mancala_position *position, mancala_question question)
{
    if (question.topic == MANCALA_ASK_DIFFICULTY)
        return position->difficulty.finding != MANCALA_OPEN;
    const bool is_solved = mancala_solution_is_final(position->best);
    if (question.topic == MANCALA_ASK_LINE)
        return is_solved;
    const mancala_cost cost = mancala_cost_of(position, question.bucket);
    return position->board[question.bucket] == 0 ||
           (is_solved && (cost.least == cost.most || cost.is_exhausted));
}

/* The probe is done, or else it ran out of room. */
static void end_probe(mancala_search *search)
{
    mancala_probe *probe = &search->probe;
    search->position->difficulty =
        (mancala_difficulty){probe->is_done ? MANCALA_EXACT : MANCALA_NO_ROOM, probe->bits};
    mancala_probe_release(probe);
}

/*
 * Endings that were built for more stones reach less far in the same memory. So before a question
 * is given up for lack of room, they are built again for the position's own stones.
 */
static bool are_endings_oversized(const mancala_search *search)
{
    return search->endings->stones > search->position->stones;
}

/* Endings that reach further rule out more boards, so a probe that found no room may then fit. */
static void make_room_or_give_up(mancala_search *search)
{
    mancala_endings *endings = search->endings;
    if (are_endings_oversized(search)) {
        restart_endings(search, search->position->stones);
    } else if (endings->stage == MANCALA_ENDINGS_READY && !endings->backward.is_full) {
        mancala_endings_aim_to_double(endings);
        mancala_probe_release(&search->probe);
    } else {
        end_probe(search);
    }
}

static boardgames_status probe_further(mancala_search *search)
{
    mancala_probe *probe = &search->probe;
    if (probe->length == 0) {
        drop_methods(search); /* the probe takes their memory */
        probe->length = search->position->best->length;
    }
    if (mancala_endings_are_due(search->endings))
        return mancala_endings_grow(search->endings);

    const boardgames_status status = mancala_probe_step(probe, search->position, search->endings);
    if (status == BOARDGAMES_ERR_LIMIT)
        make_room_or_give_up(search);
    else if (probe->is_done)
        end_probe(search);
    return status == BOARDGAMES_ERR_LIMIT ? BOARDGAMES_OK : status;
}

static uint64_t proof_work(const mancala_search *search)
{
    return search->endings->work + search->endings->served;
}

/* A wider gap would tell no more, and a program may trap if its powers overflow. */
static double capped_gap(const mancala_position *position)
{
    const int widest = 200;
    return boardgames_min(mancala_gap(position), widest);
}

/*
 * The proof has about so many times its work so far still to do. The factor for each move of the
 * gap rises with the buckets, as long as there are stones to fill them, up to the full-size board.
 */
static double proof_growth(const mancala_position *position)
{
    const double stones_to_fill = 4;
    const double factor_per_bucket = 0.25;
    const double least_factor = 1.15;
    const double most_factor = 3;
    const double factor =
        factor_per_bucket * fmin(position->buckets, position->stones / stones_to_fill);
    return pow(fmin(fmax(factor, least_factor), most_factor), capped_gap(position));
}

/*
 * The further the proof is from its end, the less it loses if the beam goes first. To tune this,
 * weigh `benchmark lines` against the proofs of `benchmark solver-jobs`.
 */
static bool is_beam_due(const mancala_search *search, const mancala_position *position)
{
    const double least_share = 1.0 / 12;
    const double most_share = 4;
    const double growth_at_equal_shares = 14;
    if (search->beam.is_done || search->proof.is_done)
        return !search->beam.is_done;
    const double share = proof_growth(position) / growth_at_equal_shares;
    return (double)search->beam.work <
           (double)proof_work(search) * fmin(fmax(share, least_share), most_share);
}

static boardgames_status narrow_gap(mancala_search *search, mancala_position *position)
{
    if (!search->greedy.is_done)
        return mancala_greedy_step(&search->greedy, position);
    if (search->proof.is_done && are_endings_oversized(search))
        restart_endings(search, search->position->stones);
    if (is_beam_due(search, position))
        return mancala_beam_step(&search->beam, position, beam_memory(search), search->endings);
    if (!search->proof.is_done)
        return mancala_proof_step(&search->proof, position, search->endings);
    position->best->is_exhausted = true;
    position->difficulty.finding = MANCALA_NO_ROOM;
    return BOARDGAMES_OK;
}

/* If every line by this bucket needs n moves or more, the later position needs n - 1 or more. */
static boardgames_status start_later(mancala_search *search, int bucket)
{
    const mancala_position *position = search->position;
    int board[MANCALA_MAX_BUCKETS];
    mancala_board_after(position, bucket, board);
    drop_methods(search);
    mancala_position *later = mancala_memo_recall(&search->later, board, position->buckets);
    if (!later)
        return BOARDGAMES_ERR_MEMORY;
    mancala_offer_bound(later, mancala_cost_of(position, bucket).least - 1);
    mancala_endings_lend(search->endings);
    search->later_bucket = bucket;
    return BOARDGAMES_OK;
}

static boardgames_status solve_later(mancala_search *search)
{
    mancala_position *later = &search->later->position;
    const boardgames_status status =
        mancala_gap(later) > 0 ? narrow_gap(search, later) : BOARDGAMES_OK;
    mancala_learn_cost(search->position, search->later_bucket, later->best, 0);
    if (mancala_is_settled(search->position,
                           (mancala_question){MANCALA_ASK_COST, search->later_bucket}))
        drop_methods(search);
    return status;
}

/* Its methods are its own, since the search may be in the middle of its work. */
boardgames_status mancala_estimate_cost(mancala_position *position, int bucket, size_t memory)
{
    mancala_greedy greedy = {0};
    mancala_board_after(position, bucket, greedy.board);
    mancala_memo *memo = NULL;
    mancala_position *later = mancala_memo_recall(&memo, greedy.board, position->buckets);
    if (!later)
        return BOARDGAMES_ERR_MEMORY;

    mancala_beam beam = {0};
    mancala_endings none = {0};
    boardgames_status status =
        mancala_gap(later) > 0 ? mancala_greedy_step(&greedy, later) : BOARDGAMES_OK;
    for (int step = 0;
         step < ESTIMATE_BEAM_STEPS && status == BOARDGAMES_OK && mancala_gap(later) > 0; step++)
        status = mancala_beam_step(&beam, later, memory, &none);
    mancala_learn_cost(position, bucket, later->best, 0);
    position->costs[bucket].is_estimated = status == BOARDGAMES_OK;
    boardgames_free(greedy.line);
    boardgames_free(beam.pass);
    mancala_memo_release(&memo);
    return status;
}

/* Each side must bridge half of the gap. True if the lines that long far outnumber its boards. */
static bool is_proof_hopeless(const mancala_search *search)
{
    const mancala_position *position = search->position;
    if (mancala_gap(position) == 0)
        return false;
    if (search->proof.is_done)
        return !are_endings_oversized(search);
    const int choices = boardgames_min(position->buckets, position->stones);
    const double lines = pow(choices, capped_gap(position) / 2);
    return proof_work(search) > QUICK_PROOF_WORK && lines > (double)search->memory;
}

/* Work that was begun is finished first, so that questions asked by turns all get answers. */
boardgames_status mancala_search_step(mancala_search *search)
{
    search->steps++;
    if (search->later)
        return solve_later(search);
    if (search->question.topic == MANCALA_ASK_DIFFICULTY && is_proof_hopeless(search)) {
        search->position->difficulty.finding = MANCALA_NO_ROOM;
        return BOARDGAMES_OK;
    }
    if (!mancala_solution_is_final(search->position->best))
        return narrow_gap(search, search->position);
    if (search->probe.length > 0 || search->question.topic == MANCALA_ASK_DIFFICULTY)
        return probe_further(search);
    return start_later(search, search->question.bucket);
}

double mancala_search_progress(const mancala_search *search)
{
    const mancala_probe *probe = &search->probe;
    if (probe->length == 0)
        return mancala_set_fullness(&search->proof.forward.set);
    const double of_row = (double)probe->place / (double)(probe->row.count + 1);
    return (probe->played + of_row) / probe->length;
}
