/* The answers on a microcontroller, with 16 buckets, no system, and a heap that runs out. */
#include "answers.h"
#include "firmware_clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_BYTES = 8 << 10, PAINT = 0xA5 };

/* NOLINTNEXTLINE(*-reserved-identifier): picolibc's linker script gives the top this name. */
extern unsigned char __stack[];

static volatile unsigned char *stack_bottom(void)
{
    return __stack - STACK_BYTES;
}

/* The processor has no guard for its stack, so the paint that is left shows how far it came. */
static void paint_stack(void)
{
    const int in_use = 512;
    for (int i = 0; i < STACK_BYTES - in_use; i++)
        stack_bottom()[i] = PAINT;
}

static int stack_used(void)
{
    int untouched = 0;
    while (stack_bottom()[untouched] == PAINT)
        untouched++;
    return STACK_BYTES - untouched;
}

static void check_what_is_refused(void)
{
    static const int board[MANCALA_MAX_BUCKETS + 1] = {1};
    static const char save[] = "boardgames mancala 1\nbuckets 17\n"
                               "board 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
                               "moves 0\nend\n";
    mancala_game *game = NULL;
    CHECK(mancala_new_from_board(&game, board, MANCALA_MAX_BUCKETS + 1) == BOARDGAMES_ERR_LIMIT);
    CHECK(mancala_load(&game, save, strlen(save)) == BOARDGAMES_ERR_LIMIT);
    CHECK(boardgames_system_seed(&(uint64_t){0}) == BOARDGAMES_ERR_RNG);
}

/* With no memory limit, the solver takes what there is. Each hint must still come, and win. */
static void check_a_game_of_hints_in_a_full_heap(boardgames_rng *rng, int buckets, int stones)
{
    mancala_game *game = NULL;
    mancala_solver *solver = NULL;
    CHECK_OK(mancala_new(&game, buckets, stones, rng));
    CHECK_OK(mancala_solver_new(&solver));
    int failures = 0;
    int moves_left = MANCALA_MAX_MOVES;
    while (!mancala_is_over(game)) {
        mancala_solution *line = NULL;
        const boardgames_status status = mancala_solver_solve(&line, solver, game, NULL);
        CHECK(status == BOARDGAMES_OK || status == BOARDGAMES_ERR_MEMORY);
        failures += status == BOARDGAMES_ERR_MEMORY;
        if (!line)
            CHECK_OK(mancala_solver_best_known(&line, solver, game));
        CHECK(mancala_solution_length(line) < moves_left);
        moves_left = mancala_solution_length(line);
        CHECK_OK(mancala_move(game, mancala_solution_move(line, 0)));
        mancala_solution_free(line);
    }
    CHECK(failures > 0);
    mancala_solver_free(solver);
    mancala_free(game);
}

static void check_odds_too_large_for_the_heap(void)
{
    lcr_game *game = table_of(6, 3);
    lcr_odds *odds = NULL;
    CHECK(lcr_odds_exact(&odds, game, NULL) == BOARDGAMES_ERR_MEMORY);
    CHECK_OK(lcr_odds_simulate(&odds, game, 100, 1, NULL));
    lcr_odds_free(odds);
    lcr_game_free(game);
}

int main(void)
{
    paint_stack();
    start_clock();
    check_answers(160 << 10, 1);
    check_time_limits();
    check_what_is_refused();

    boardgames_rng *rng = NULL;
    CHECK_OK(boardgames_rng_new(&rng, 1));
    for (int game = 0; game < 10; game++)
        check_a_game_of_hints_in_a_full_heap(rng, 12, 48);
    check_a_game_of_hints_in_a_full_heap(rng, MANCALA_MAX_BUCKETS, 100);
    boardgames_rng_free(rng);
    check_odds_too_large_for_the_heap();

    CHECK(stack_used() < STACK_BYTES);
    printf("All answers are right, with %d bytes of stack.\n", stack_used());
    exit(EXIT_SUCCESS); /* the emulator would wait for ever after a return */
}
