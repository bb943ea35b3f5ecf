#include "mancala/play.h"

#include "console/command.h"
#include "console/job.h"
#include "console/limits.h"
#include "console/parse.h"
#include "console/prompt.h"
#include "console/saver.h"
#include "console/stdout.h"
#include "console/text.h"
#include "mancala/best_line.h"
#include "mancala/review.h"

static const double seconds_for_par = 0.25;
static const double seconds_for_advice = 1;

struct session {
    mancala_game *game;
    mancala_solver *solver;
    line_reader *input;
    saver saves;
    int moves_before_restart; /* which redo brings back all at once; 0 after a move or a redo */
};

static next_step move(session *state, int bucket)
{
    if (!succeeded(mancala_move(state->game, bucket), "move"))
        return ASK_AGAIN;
    state->moves_before_restart = 0;
    if (mancala_last_moved(state->game) == 0)
        printf("That bucket has no stones. ");
    else
        printf("%d stones moved. ", mancala_last_moved(state->game));
    printf("%d stones added to goal.\n\n", mancala_last_scored(state->game));
    return SHOW_GAME;
}

/* NULL on a failure, which it reports. */
static mancala_solution *find_line(const session *state, const mancala_game *game, double seconds)
{
    job work;
    job_begin(&work, "Solving", (limits){.seconds = seconds});
    mancala_solution *line = best_line(state->solver, game, work.options);
    job_end(&work);
    if (!line)
        complain("cannot solve the board: out of memory");
    return line;
}

static next_step advise(const session *state, bool shows_all_moves)
{
    mancala_solution *line = find_line(state, state->game, seconds_for_advice);
    if (!line)
        return ASK_AGAIN;
    if (shows_all_moves) {
        printf("Play ");
        best_line_print(line, " ");
    } else {
        printf("Try bucket %d", mancala_solution_move(line, 0) + 1);
    }
    const int length = mancala_solution_length(line);
    printf(", to win in %d more move%s. That is %s best.\n", length, plural(length),
           mancala_solution_is_optimal(line) ? "proven" : "not proven");
    if (mancala_solver_can_go_on(state->solver))
        puts("Ask again to search on.");
    mancala_solution_free(line);
    return ASK_AGAIN;
}

static next_step hint(session *state)
{
    return advise(state, false);
}

static next_step solve(session *state)
{
    return advise(state, true);
}

static next_step undo(session *state)
{
    if (mancala_undo(state->game) != BOARDGAMES_OK)
        return command_refuse(state->input, "there is no move to undo");
    printf("Move #%d taken back.\n\n", mancala_move_count(state->game) + 1);
    return SHOW_GAME;
}

static next_step restart(session *state)
{
    while (mancala_undo(state->game) == BOARDGAMES_OK)
        state->moves_before_restart++;
    printf("Every move taken back.\n\n");
    return SHOW_GAME;
}

static next_step redo(session *state)
{
    if (mancala_redo(state->game) != BOARDGAMES_OK)
        return command_refuse(state->input, "there is no move to redo");
    while (mancala_move_count(state->game) < state->moves_before_restart)
        mancala_redo(state->game);
    state->moves_before_restart = 0;
    printf("Played again, up to move #%d.\n\n", mancala_move_count(state->game));
    return SHOW_GAME;
}

static size_t format_save(const void *game, char *text, size_t size)
{
    return mancala_save(game, text, size);
}

static next_step save(session *state, const char *typed_path)
{
    saver_write(&state->saves, typed_path);
    return ASK_AGAIN;
}

static next_step quit(session *state)
{
    return saver_lets_quit(&state->saves) ? QUIT : ASK_AGAIN;
}

static next_step help(session *state);

static const command commands[] = {
    {{"hint"}, "suggest a move", .run = hint},
    {{"solve"}, "show the best line from here", .run = solve},
    {{"undo"}, "take back the last move", .run = undo},
    {{"restart"}, "take back every move", .run = restart},
    {{"redo"}, "play again what undo or restart took back", .run = redo},
    {{"save"}, "save the game, for mancala --load FILE", .operand = "FILE", .run_on = save},
    {{HELP_NAMES}, "show this", .run = help},
    {{QUIT_NAMES}, "stop playing", .run = quit},
    {.names = {NULL}},
};

static next_step help(session *state)
{
    printf("A move lifts all the stones of one bucket and sows them: one into each bucket\n"
           "to its right, one into the goal, and then on from the first bucket again.\n"
           "Stones stay in the goal. Empty all the buckets in as few moves as you can.\n"
           "Choosing an empty bucket costs a move too.\n"
           "  1 to %-5d sow the stones of that bucket\n",
           mancala_bucket_count(state->game));
    command_list(commands);
    return ASK_AGAIN;
}

static next_step ask_for_move(session *state)
{
    const char *answer = prompt_ask(state->input, "Which bucket? > ");
    if (!answer)
        return BREAK_OFF;
    const int buckets = mancala_bucket_count(state->game);
    int number = 0;
    if (parse_int(answer, 1, buckets, &number))
        return move(state, number - 1);

    char expected[64];
    snprintf(expected, sizeof expected, "type a bucket from 1 to %d", buckets);
    return command_obey(answer, state->input, commands, state, expected);
}

static void show_board(const mancala_game *game)
{
    /* Two lines, whose columns hold up to seven digits and three other characters. */
    char text[2 * 10 * MANCALA_MAX_BUCKETS + 64];
    mancala_format(game, text, sizeof text);
    printf("== Move #%d ==\n%s", mancala_move_count(game) + 1, text);
}

/* Par is that of the first board, even in a loaded game. It is given only if proven at once. */
static void note_par(const session *state)
{
    mancala_game *start = NULL;
    if (mancala_clone(&start, state->game) != BOARDGAMES_OK)
        return;
    while (mancala_move_count(start) > 0)
        mancala_undo(start);
    mancala_solution *line = find_line(state, start, seconds_for_par);
    const int par = mancala_solution_length(line);
    if (mancala_solution_is_optimal(line))
        note("(Par is %d move%s: no line from the first board is shorter.)", par, plural(par));
    mancala_solution_free(line);
    mancala_free(start);
}

static void note_review(const session *state)
{
    boardgames_options *options = limits_for_library((limits){0});
    const review found = review_game(state->game, state->solver, options);
    boardgames_options_free(options);
    review_note(&found, state->game);
}

bool play(mancala_game *game, mancala_solver *solver, line_reader *input)
{
    session state = {
        .game = game,
        .solver = solver,
        .input = input,
        .saves = {.input = input, .game = game, .format = format_save},
    };
    saver_mark_unchanged(&state.saves);
    const bool has_notes = system_is_terminal(stderr); /* or else their work would be wasted */
    note("(Type help for the rules and the commands.)");
    if (has_notes)
        note_par(&state);
    printf("OK, let's play the game...\n\n");

    next_step step = SHOW_GAME;
    while (!mancala_is_over(game) && step != QUIT && step != BREAK_OFF) {
        if (step == SHOW_GAME)
            show_board(game);
        step = ask_for_move(&state);
    }

    if (mancala_is_over(game)) {
        printf("Nice job! all stones moved to goal in %d moves.\n", mancala_move_count(game));
        stdout_flush();
        if (has_notes)
            note_review(&state);
    }
    return saver_end(&state.saves) && step != BREAK_OFF;
}
