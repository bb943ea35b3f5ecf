#include "mancala/play.h"

#include "common/app.h"
#include "common/prompt.h"
#include "common/saves.h"
#include "common/text/parse.h"
#include "mancala/advice.h"
#include "mancala/board.h"
#include "mancala/save_file.h"

typedef enum next_step { ASK_AGAIN, SHOW_BOARD, QUIT, GIVE_UP } next_step;

static void show_board(const mancala_game *game)
{
    /* Two lines, whose columns hold up to seven digits and three other characters. */
    static char text[2 * 10 * MANCALA_MAX_BUCKETS + 64];
    mancala_format(game, text, sizeof text);
    printf("== Move #%d ==\n%s", mancala_move_count(game) + 1, text);
}

static next_step move(mancala_game *game, int bucket)
{
    if (!app_check(mancala_move(game, bucket), "move"))
        return ASK_AGAIN;
    if (mancala_last_moved(game) == 0)
        printf("That bucket has no stones. ");
    else
        printf("%d stones moved. ", mancala_last_moved(game));
    printf("%d stones added to goal.\n\n", mancala_last_scored(game));
    return SHOW_BOARD;
}

static next_step undo(mancala_game *game)
{
    if (mancala_undo(game) != BOARDGAMES_OK) {
        app_error("there is no move to undo");
        return ASK_AGAIN;
    }
    printf("Move #%d taken back.\n\n", mancala_move_count(game) + 1);
    return SHOW_BOARD;
}

static next_step restart(mancala_game *game)
{
    board_rewind(game, 0);
    printf("Every move taken back.\n\n");
    return SHOW_BOARD;
}

static void show_help(int buckets)
{
    printf("  1 to %-4d  sow the stones of that bucket\n"
           "  hint       suggest a move\n"
           "  undo       take back the last move\n"
           "  restart    take back every move\n"
           "  save FILE  save the game; mancala --load FILE goes on with it\n"
           "  help       show this list\n"
           "  quit       stop playing\n",
           buckets);
}

static next_step obey(mancala_game *game, mancala_solver **solver, const char *answer)
{
    const int buckets = mancala_bucket_count(game);
    const char *path = parse_after_word(answer, "save");
    int bucket = 0;

    if (parse_int(answer, 1, buckets, &bucket))
        return move(game, bucket - 1);
    if (parse_is_word(answer, "undo"))
        return undo(game);
    if (parse_is_word(answer, "restart"))
        return restart(game);
    if (parse_is_word(answer, "quit"))
        return QUIT;

    if (path && *path)
        save_file_write(path, game);
    else if (parse_is_word(answer, "hint"))
        advice_hint(solver, game);
    else if (parse_is_word(answer, "help"))
        show_help(buckets);
    else
        app_error("type a bucket from 1 to %d, or hint, undo, restart, save FILE, help or quit",
                  buckets);
    return ASK_AGAIN;
}

bool play(mancala_game *game)
{
    mancala_solver *solver = NULL; /* kept, so that later hints come quickly */
    next_step step = SHOW_BOARD;

    app_note("(Type help for commands.)");
    printf("OK, let's play the game...\n\n");
    while (!mancala_is_over(game) && step != QUIT && step != GIVE_UP) {
        if (step == SHOW_BOARD)
            show_board(game);
        const char *answer = prompt_ask("Which bucket? > ");
        step = answer ? obey(game, &solver, answer) : GIVE_UP;
    }
    if (mancala_is_over(game)) {
        printf("Nice job! all stones moved to goal in %d moves.\n", mancala_move_count(game));
        advice_note_fewest(&solver, game);
    }
    mancala_solver_free(solver);
    return step != GIVE_UP && !saves_last_attempt_failed();
}
