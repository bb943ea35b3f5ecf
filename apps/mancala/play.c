/* Plays a game at the console. */
#include "mancala/mancala.h"

struct session {
    const arguments *args;
    mancala_game *game;
    mancala_solver *solver;
    int moves_before_restart; /* until the next move or redo */
};

static next_step move(session *at, int bucket)
{
    if (!app_check(mancala_move(at->game, bucket), "move"))
        return ASK_AGAIN;
    at->moves_before_restart = 0;
    if (mancala_last_moved(at->game) == 0)
        printf("That bucket has no stones. ");
    else
        printf("%d stones moved. ", mancala_last_moved(at->game));
    printf("%d stones added to goal.\n\n", mancala_last_scored(at->game));
    return SHOW_GAME;
}

static next_step hint(session *at)
{
    mancala_solution *line = best_line(at->args, at->solver, at->game, 1);
    const int length = mancala_solution_length(line);
    if (line)
        printf("Try bucket %d, to win in %d move%s. That is %s best.\n",
               mancala_solution_move(line, 0) + 1, length, PLURAL(length),
               mancala_solution_is_optimal(line) ? "proven" : "not proven");
    mancala_solution_free(line);
    return ASK_AGAIN;
}

static next_step undo(session *at)
{
    if (mancala_undo(at->game) != BOARDGAMES_OK)
        return prompt_refuse("there is no move to undo");
    printf("Move #%d taken back.\n\n", mancala_move_count(at->game) + 1);
    return SHOW_GAME;
}

static next_step restart(session *at)
{
    while (mancala_undo(at->game) == BOARDGAMES_OK)
        at->moves_before_restart++;
    printf("Every move taken back.\n\n");
    return SHOW_GAME;
}

static next_step redo(session *at)
{
    if (mancala_redo(at->game) != BOARDGAMES_OK)
        return prompt_refuse("there is no move to redo");
    while (mancala_move_count(at->game) < at->moves_before_restart)
        mancala_redo(at->game);
    at->moves_before_restart = 0;
    printf("Played again, up to move #%d.\n\n", mancala_move_count(at->game));
    return SHOW_GAME;
}

static next_step save(session *at)
{
    const size_t size = mancala_save(at->game, NULL, 0) + 1;
    char *text = malloc(size);
    mancala_save(at->game, text, size);
    return prompt_save(at->args, text);
}

static next_step help(session *at);

static const command commands[] = {
    {{"hint"}, "", "suggest a move", hint},
    {{"undo"}, "", "take back the last move", undo},
    {{"restart"}, "", "take back every move", restart},
    {{"redo"}, "", "play again what undo or restart took back", redo},
    {{"save"}, "FILE", "save the game; mancala --load FILE goes on with it", save},
    {{"help", "h", "?"}, "", "show this", help},
    {{"quit", "q", "exit"}, "", "stop playing", prompt_quit},
    {{NULL}, NULL, NULL, NULL},
};

static next_step help(session *at)
{
    printf("A move lifts all the stones of one bucket and sows them: one into each bucket\n"
           "to its right, one into the goal, and then on from the first bucket again.\n"
           "Stones stay in the goal. Empty all the buckets in as few moves as you can.\n"
           "  1 to %-5d sow the stones of that bucket\n",
           mancala_bucket_count(at->game));
    return prompt_list(commands);
}

static void show_board(const mancala_game *game)
{
    /* Two lines, whose columns hold up to seven digits and three other characters. */
    static char text[2 * 10 * MANCALA_MAX_BUCKETS + 64];
    mancala_format(game, text, sizeof text);
    printf("== Move #%d ==\n%s", mancala_move_count(game) + 1, text);
}

bool play(const arguments *args, mancala_game *game, mancala_solver *solver)
{
    session at = {.args = args, .game = game, .solver = solver};
    char expected[64];
    snprintf(expected, sizeof expected, "type a bucket from 1 to %d", mancala_bucket_count(game));

    app_note("(Type help for the rules and the commands.)");
    const bool has_notes = system_is_terminal(stderr);
    if (has_notes && mancala_move_count(game) == 0)
        note_par(args, solver, game);
    printf("OK, let's play the game...\n\n");
    next_step step = SHOW_GAME;
    while (!mancala_is_over(game) && step != QUIT) {
        if (step == SHOW_GAME)
            show_board(game);
        const char *answer = prompt_ask("Which bucket? > ");
        if (!answer)
            return false;
        const int bucket = parse_int(answer, 1, mancala_bucket_count(game));
        step = bucket > 0 ? move(&at, bucket - 1) : prompt_obey(commands, &at, answer, expected);
    }

    if (mancala_is_over(game)) {
        printf("Nice job! all stones moved to goal in %d moves.\n", mancala_move_count(game));
        app_flush();
        if (has_notes)
            note_review(args, solver, game);
    }
    return !prompt_last_save_failed;
}
