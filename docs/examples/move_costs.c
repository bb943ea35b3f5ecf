/* Colours each bucket by the moves that playing it would lose, with 10 ms of work a frame. */
#include <boardgames/boardgames.h>

#include <stdio.h>

enum { BUCKETS = 8 };

/* A terminal's colours. Until the bounds meet, a cost is not known. */
static int colour_of(int least, int most)
{
    enum { RED = 31, GREEN = 32, YELLOW = 33, GREY = 90 };
    if (least != most)
        return GREY;
    if (least == 0)
        return GREEN;
    return least == 1 ? YELLOW : RED;
}

int main(void)
{
    const int stones[BUCKETS] = {5, 5, 5, 4, 4, 2, 2, 5};
    mancala_game *game = NULL;
    boardgames_options *options = NULL;
    mancala_solver *solver = NULL;

    /* BOARDGAMES_OK is 0, so || stops at the first failure. */
    bool failed =
        mancala_new_from_board(&game, stones, BUCKETS) || boardgames_options_new(&options) ||
        boardgames_options_set_time_limit(options, 0.010 / BUCKETS) || mancala_solver_new(&solver);

    /* On a board that is too large some bounds never meet, but the loop still ends. */
    bool is_working = true;
    while (!failed && is_working) {
        is_working = false;
        int known = 0;
        for (int bucket = 0; !failed && bucket < BUCKETS; bucket++) {
            int least = 0;
            int most = 0;
            failed = mancala_solver_move_cost(&least, &most, solver, game, bucket, options);
            is_working = is_working || mancala_solver_can_go_on(solver);
            known += least == most;
            printf("\033[%dm[%d]\033[0m", colour_of(least, most), mancala_stones(game, bucket));
        }
        printf(" %d costs known\n", known);
    }

    mancala_solver_free(solver);
    boardgames_options_free(options);
    mancala_free(game);
    return failed;
}
