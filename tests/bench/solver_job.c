/*
 * Usage: solver_job JOB BUCKETS STONES FIRST_SEED LAST_SEED KIB MILLISECONDS
 *
 * Does one job for each seed. The last two limit the memory and the time for costs, unless they are
 * 0. Prints the processor time, and a digest of the answers that every release must agree on.
 *
 * It keeps to the API of release 1.2, so it builds against that too.
 */
#include <boardgames/boardgames.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MIB = 1 << 20, MOVES_PER_SLIP = 4 };

typedef struct job_state {
    int buckets;
    int stones;
    boardgames_rng *rng;
    mancala_solver *solver;
    mancala_game *game;
    clock_t untimed; /* spent on setting the scene */
    uint64_t digest;
    int moves;      /* of the lines that are not proven */
    size_t memory;  /* for costs, or 0 */
    double seconds; /* for a bucket's cost, or for all those of a game; or 0 */
    int costs;
    int open_costs;
    int open_moves; /* between the bounds of those */
} job_state;

static void check(bool is_right, const char *what)
{
    if (!is_right) {
        fprintf(stderr, "solver_job failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static void note_answer(job_state *job, long answer)
{
    job->digest = (job->digest * 31 + (uint64_t)answer) % 1000000007;
}

static void deal_any(job_state *job)
{
    check(!mancala_new(&job->game, job->buckets, job->stones, job->rng), "a deal");
}

static void prove(job_state *job)
{
    mancala_solution *line = NULL;
    mancala_solver_solve(&line, job->solver, job->game, NULL);
    check(mancala_solution_is_optimal(line), "a proof");
    note_answer(job, mancala_solution_length(line));
    mancala_solution_free(line);
}

/* Plays the rightmost bucket that scores, else the leftmost with stones, but sometimes slips. */
static void play_a_move(job_state *job)
{
    int choice = -1;
    for (int i = 0; i < job->buckets; i++) {
        const int held = mancala_stones(job->game, i);
        if (held > 0 && (choice < 0 || i + held >= job->buckets))
            choice = i;
    }
    uint32_t drawn = 0;
    boardgames_rng_draw(job->rng, (uint32_t)job->buckets * MOVES_PER_SLIP, &drawn);
    if (mancala_stones(job->game, (int)drawn) > 0)
        choice = (int)drawn;
    check(!mancala_move(job->game, choice), "a move");
}

/* The length of the best line within so much memory and time. */
static int best_within(job_state *job, size_t memory, double seconds)
{
    boardgames_options *options = NULL;
    mancala_solution *line = NULL;
    check(!boardgames_options_new(&options), "options");
    boardgames_options_set_memory_limit(options, memory);
    boardgames_options_set_time_limit(options, seconds);
    check(!mancala_solver_solve(&line, job->solver, job->game, options), "a line");
    const int length = mancala_solution_length(line);
    mancala_solution_free(line);
    boardgames_options_free(options);
    return length;
}

static void one_proof(job_state *job)
{
    deal_any(job);
    prove(job);
}

static void ask_cost(job_state *job, int bucket, double seconds)
{
    boardgames_options *options = NULL;
    check(!boardgames_options_new(&options), "options");
    if (job->memory > 0)
        boardgames_options_set_memory_limit(options, job->memory);
    boardgames_options_set_time_limit(options, seconds);
    int least = 0;
    int most = -1;
    mancala_solver_move_cost(&least, &most, job->solver, job->game, bucket, options);
    const bool is_limited = job->memory > 0 || seconds > 0;
    check(is_limited ? least <= most : least == most, "a cost");
    note_answer(job, is_limited ? 0 : least);
    job->costs++;
    job->open_costs += least < most;
    job->open_moves += most - least;
    boardgames_options_free(options);
}

static void all_costs(job_state *job)
{
    deal_any(job);
    for (int i = 0; i < job->buckets; i++)
        ask_cost(job, i, job->seconds);
}

/* From the last move back. Each move may take all the time that is left. */
static void grade_game(job_state *job)
{
    const double instant = 1e-9;
    deal_any(job);
    while (!mancala_is_over(job->game))
        play_a_move(job);
    const clock_t started = clock();
    for (int move = mancala_move_count(job->game) - 1; move >= 0; move--) {
        const int bucket = mancala_move_at(job->game, move);
        mancala_undo(job->game);
        const double left = job->seconds - (double)(clock() - started) / CLOCKS_PER_SEC;
        ask_cost(job, bucket, fmax(left, instant));
    }
}

static void difficulty(job_state *job)
{
    deal_any(job);
    double bits = 0;
    check(!mancala_solver_difficulty(&bits, job->solver, job->game, NULL), "a difficulty");
    note_answer(job, lround(100 * bits));
}

static void hard_deal(job_state *job)
{
    check(!mancala_solver_deal(&job->game, job->solver, job->buckets, job->stones, MANCALA_HARD,
                               job->rng, NULL),
          "a hard deal");
    for (int i = 0; i < job->buckets; i++)
        note_answer(job, mancala_stones(job->game, i));
}

static void game_from_first(job_state *job)
{
    deal_any(job);
    while (!mancala_is_over(job->game)) {
        prove(job);
        play_a_move(job);
    }
}

static void game_from_last(job_state *job)
{
    deal_any(job);
    while (!mancala_is_over(job->game))
        play_a_move(job);
    while (mancala_undo(job->game) == BOARDGAMES_OK)
        prove(job);
}

/* The start of the game gets a second, which is not counted. Then 30 stones are left. */
static void late_position(job_state *job)
{
    deal_any(job);
    const clock_t started = clock();
    best_within(job, (size_t)1024 * MIB, 1);
    job->untimed += clock() - started;
    while (job->stones - mancala_goal(job->game) > 30)
        play_a_move(job);
    prove(job);
}

static void cramped_line(job_state *job)
{
    deal_any(job);
    job->moves += best_within(job, (size_t)16 * MIB, 0);
}

typedef void (*job_fn)(job_state *job);

static job_fn job_named(const char *name)
{
    static const struct {
        const char *name;
        job_fn run;
    } jobs[] = {{"proof", one_proof},    {"costs", all_costs},      {"difficulty", difficulty},
                {"deal", hard_deal},     {"game", game_from_first}, {"review", game_from_last},
                {"late", late_position}, {"line", cramped_line},    {"grades", grade_game}};
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        if (strcmp(name, jobs[i].name) == 0)
            return jobs[i].run;
    return NULL;
}

int main(int argc, char **argv)
{
    check(argc == 8, "give a job, buckets, stones, the first and last seeds, KiB and milliseconds");
    const job_fn run = job_named(argv[1]);
    check(run != NULL, "no such job");
    job_state job = {.buckets = (int)strtol(argv[2], NULL, 10),
                     .stones = (int)strtol(argv[3], NULL, 10),
                     .memory = (size_t)strtol(argv[6], NULL, 10) << 10,
                     .seconds = strtod(argv[7], NULL) / 1000};
    const uint64_t last_seed = strtoull(argv[5], NULL, 10);
    const clock_t started = clock();
    for (uint64_t seed = strtoull(argv[4], NULL, 10); seed <= last_seed; seed++) {
        check(!boardgames_rng_new(&job.rng, seed) && !mancala_solver_new(&job.solver), "a solver");
        run(&job);
        mancala_free(job.game);
        mancala_solver_free(job.solver);
        boardgames_rng_free(job.rng);
    }
    printf("{\"seconds\": %.6f, \"digest\": %" PRIu64
           ", \"moves\": %d, \"costs\": %d, \"open_costs\": %d, \"open_moves\": %d}\n",
           (double)(clock() - started - job.untimed) / CLOCKS_PER_SEC, job.digest, job.moves,
           job.costs, job.open_costs, job.open_moves);
    return 0;
}
