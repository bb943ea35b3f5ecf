/* `mancala solve` */
#include "mancala/mancala.h"

static void print_moves(const mancala_solution *line, const char *before, const char *separator,
                        const char *after)
{
    fputs(before, stdout);
    for (int i = 0; i < mancala_solution_length(line); i++)
        printf("%s%d", i > 0 ? separator : "", mancala_solution_move(line, i) + 1);
    puts(after);
}

static void cancel(int signal_number)
{
    job_is_cancelled = true;
    signal(signal_number, SIG_DFL); /* a second one ends the program at once */
}

bool solve(const arguments *args, const mancala_game *game, mancala_solver *solver)
{
    /* Ctrl-C ends the program only once the best line so far is printed. */
    if (signal(SIGINT, cancel) == SIG_IGN)
        signal(SIGINT, SIG_IGN);
    mancala_solution *line = best_line(args, solver, game, args->seconds);
    if (!line)
        return false;

    const int length = mancala_solution_length(line);
    const int bound = mancala_solution_lower_bound(line);
    const bool is_optimal = mancala_solution_is_optimal(line);
    if (args->json) {
        printf("{\"board\": [%s], \"length\": %d, \"lower_bound\": %d, \"optimal\": %s, ",
               board_text(game, ", "), length, bound, is_optimal ? "true" : "false");
        print_moves(line, "\"moves\": [", ", ", "]}");
    } else {
        if (length > 0)
            print_moves(line, "Play these buckets: ", " ", "");
        printf("Won in %d move%s. This is %s to be the fewest.\n", length, PLURAL(length),
               is_optimal ? "proven" : "not proven");
        if (!is_optimal)
            printf("Every line needs at least %d, so this one is at most %d too long.\n", bound,
                   length - bound);
    }
    mancala_solution_free(line);
    app_flush();
    if (job_is_cancelled)
        system_die_of(SIGINT);
    return true;
}
