/*
 * Usage: line_job line|hints SECONDS BOARD
 *
 * Prints the moves of the best line after so many seconds, or those of a game that follows a hint
 * of so many seconds at every move. It keeps to the API of release 1.2, so it builds against that.
 */
#include <boardgames/boardgames.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(bool is_right, const char *what)
{
    if (!is_right) {
        fprintf(stderr, "line_job failed: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static mancala_game *read_board(char *text)
{
    int stones[MANCALA_MAX_BUCKETS];
    int buckets = 0;
    for (; *text != '\0' && buckets < MANCALA_MAX_BUCKETS; text += *text == ',')
        stones[buckets++] = (int)strtol(text, &text, 10);
    mancala_game *game = NULL;
    check(!mancala_new_from_board(&game, stones, buckets), "a board");
    return game;
}

int main(int argc, char **argv)
{
    check(argc == 4, "give line or hints, the seconds, and a board");
    const bool asks_at_every_move = strcmp(argv[1], "hints") == 0;
    mancala_game *game = read_board(argv[3]);
    mancala_solver *solver = NULL;
    boardgames_options *options = NULL;
    check(!mancala_solver_new(&solver) && !boardgames_options_new(&options), "a solver");
    boardgames_options_set_time_limit(options, strtod(argv[2], NULL));

    int moves = 0;
    while (!mancala_is_over(game)) {
        mancala_solution *line = NULL;
        check(!mancala_solver_solve(&line, solver, game, options), "a line");
        const int followed = asks_at_every_move ? 1 : mancala_solution_length(line);
        for (int i = 0; i < followed; i++)
            check(!mancala_move(game, mancala_solution_move(line, i)), "a move");
        moves += followed;
        mancala_solution_free(line);
        check(asks_at_every_move || mancala_is_over(game), "a winning line");
    }
    printf("{\"moves\": %d}\n", moves);
    boardgames_options_free(options);
    mancala_solver_free(solver);
    mancala_free(game);
    return 0;
}
