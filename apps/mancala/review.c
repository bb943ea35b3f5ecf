#include "mancala/review.h"

#include "console/message.h"
#include "console/progress.h"
#include "console/text.h"
#include "mancala/best_line.h"
#include "mancala/board.h"

static const double seconds_in_all = 2;
static const double seconds_for_position = 1;

/* Of two that cost the same, the one that is added later comes first. */
static void rank_mistake(review *found, mistake made)
{
    for (int rank = 0; rank < MISTAKES_SHOWN; rank++) {
        if (made.cost >= found->costliest[rank].cost) {
            const mistake displaced = found->costliest[rank];
            found->costliest[rank] = made;
            made = displaced;
        }
    }
}

/* The game is at the position before the move. */
static void judge_move(review *found, int played, mancala_solver *solver, const mancala_game *game,
                       const boardgames_options *options)
{
    int least = 0;
    int most = 0;
    mancala_solution *line = NULL;
    if (mancala_solver_move_cost(&least, &most, solver, game, played, options) != BOARDGAMES_OK ||
        least == 0 || mancala_solver_best_known(&line, solver, game) != BOARDGAMES_OK)
        return;
    const int move = mancala_move_count(game);
    found->mistakes++;
    found->moves_lost += least;
    found->first_mistake = move;
    rank_mistake(found, (mistake){move, least, least == most, mancala_solution_move(line, 0)});
    mancala_solution_free(line);
}

/* Proofs are quickest at the end, so it goes back from there while there is time. */
review review_game(mancala_game *game, mancala_solver *solver, boardgames_options *options)
{
    review found = {.moves = mancala_move_count(game)};
    boardgames_options_set_time_limit(options, seconds_for_position);
    progress bar = progress_start("Reviewing the game");
    const double started = system_seconds();
    for (int move = found.moves - 1; move >= 0; move--) {
        const int played = mancala_move_at(game, move);
        mancala_undo(game);
        const double share_of_time = (system_seconds() - started) / seconds_in_all;
        if (share_of_time < 1) {
            progress_show(&bar, share_of_time);
            judge_move(&found, played, solver, game, options);
        }
    }
    mancala_solution *par = best_line(solver, game, options);
    progress_end(&bar);
    found.most = found.moves - found.moves_lost;
    if (par && mancala_solution_length(par) < found.most)
        found.most = mancala_solution_length(par);
    found.least = par ? mancala_solution_lower_bound(par) : 0;
    mancala_solution_free(par);
    return found;
}

static board_text board_before(mancala_game *game, int move)
{
    while (mancala_move_count(game) > move)
        mancala_undo(game);
    while (mancala_move_count(game) < move)
        mancala_redo(game);
    return board_list(game, ",");
}

static void note_mistake(const mistake *made, mancala_game *game)
{
    const board_text board = board_before(game, made->move);
    mancala_redo(game);
    const int played = mancala_move_at(game, made->move);
    note("(Move #%d cost %s%d: on %s, bucket %d was better than bucket %d.)", made->move + 1,
         made->is_cost_exact ? "" : "at least ", made->cost, board.text, made->better_bucket + 1,
         played + 1);
}

void review_note(const review *found, mancala_game *game)
{
    if (found->least == found->moves)
        note("(That is the fewest possible.)");
    else if (found->least == found->most)
        note("(The fewest possible was %d move%s.)", found->most, plural(found->most));
    else
        note("(The best line known has %d moves, and none has under %d.)", found->most,
             found->least);

    for (int rank = 0; rank < MISTAKES_SHOWN && rank < found->mistakes; rank++)
        note_mistake(&found->costliest[rank], game);
    const int not_shown = found->mistakes - MISTAKES_SHOWN;
    if (not_shown > 0)
        note("(And %d more mistake%s.)", not_shown, plural(not_shown));
    if (found->moves_lost < found->moves - found->most)
        note("(There was no time to grade every move.)");
    if (found->mistakes > 0)
        note("(To retry from the first mistake: mancala --board %s)",
             board_before(game, found->first_mistake).text);
}
