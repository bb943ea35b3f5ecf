#include "mancala/review.h"

#include "console/message.h"
#include "console/progress.h"
#include "console/text.h"
#include "mancala/best_line.h"
#include "mancala/board.h"

static const double seconds_in_all = 2;
static const double seconds_for_position = 1;

/* What is known of the moves that it takes to win from a position. */
typedef struct grade {
    int least;  /* the solver's lower bound */
    int most;   /* the length of the best line */
    int bucket; /* the first of the solver's line */
} grade;

static void improve_grade(grade *known, mancala_solver *solver, const mancala_game *game,
                          const boardgames_options *options)
{
    mancala_solution *line = best_line(solver, game, options);
    if (!line)
        return;
    known->least = mancala_solution_lower_bound(line);
    if (mancala_solution_length(line) < known->most) {
        known->most = mancala_solution_length(line);
        known->bucket = mancala_solution_move(line, 0);
    }
    mancala_solution_free(line);
}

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

/* A move is a proven mistake only if the best that could follow it is worse than a known line. */
static void judge_move(review *found, int move, grade before, grade after)
{
    const int least_cost = 1 + after.least - before.most;
    const int most_cost = 1 + after.most - before.least;
    if (least_cost <= 0)
        return;
    found->mistakes++;
    found->moves_lost += least_cost;
    found->first_mistake = move;
    rank_mistake(found, (mistake){move, least_cost, least_cost == most_cost, before.bucket});
}

/* Proofs are quickest at the end, so it goes back from there while there is time. */
review review_game(mancala_game *game, mancala_solver *solver, boardgames_options *options)
{
    review found = {.moves = mancala_move_count(game)};
    boardgames_options_set_time_limit(options, seconds_for_position);
    progress bar = progress_start("Reviewing the game");
    const double started = system_seconds();
    grade after = {0};
    for (int move = found.moves - 1; move >= 0; move--) {
        mancala_undo(game);
        grade before = {.most = 1 + after.most}; /* by playing on as the player did */
        const double share_of_time = (system_seconds() - started) / seconds_in_all;
        if (share_of_time < 1)
            progress_show(&bar, share_of_time);
        if (share_of_time < 1 || move == 0) /* the first board gives par, so is never skipped */
            improve_grade(&before, solver, game, options);
        judge_move(&found, move, before, after);
        after = before;
    }
    progress_end(&bar);
    found.least = after.least;
    found.most = after.most;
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
