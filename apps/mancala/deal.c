#include "mancala/deal.h"

#include "console/job.h"
#include "console/message.h"
#include "console/text.h"

#include <stdlib.h>

void deal_add_options(option_table *table, deal_options *wanted)
{
    *wanted = (deal_options){.buckets = NOT_GIVEN, .stones = NOT_GIVEN};
    option_add_int(table, "buckets", &wanted->buckets, 1, MANCALA_MAX_BUCKETS);
    option_add_int(table, "stones", &wanted->stones, 0, MANCALA_MAX_STONES);
    option_add_text(table, "level", &wanted->level);
    seed_add_option(table, &wanted->seed);
}

static mancala_level parse_level(const char *text)
{
    if (text_equals_in_any_case(text, "easy"))
        return MANCALA_EASY;
    if (text_equals_in_any_case(text, "medium"))
        return MANCALA_MEDIUM;
    if (text_equals_in_any_case(text, "hard"))
        return MANCALA_HARD;
    fail_usage("--level needs easy, medium or hard, not '%s'", text_excerpt(text).text);
}

void deal_check_options(deal_options wanted)
{
    if (wanted.level)
        parse_level(wanted.level);
}

mancala_game *deal_game(deal_options wanted, mancala_solver *solver, limits allowed)
{
    boardgames_rng *rng = seed_new_rng(wanted.seed);
    mancala_game *game = NULL;
    boardgames_status status = BOARDGAMES_OK;
    if (wanted.level && wanted.stones > 0) {
        job work;
        job_begin(&work, "Grading deals", allowed);
        status = mancala_solver_deal(&game, solver, wanted.buckets, wanted.stones,
                                     parse_level(wanted.level), rng, work.options);
        job_end(&work);
    } else {
        status = mancala_new(&game, wanted.buckets, wanted.stones, rng);
    }
    boardgames_rng_free(rng);

    if (status == BOARDGAMES_ERR_LIMIT && mancala_solver_can_go_on(solver))
        fail(EXIT_FAILURE, "the --time ran out before the deals were graded");
    if (status == BOARDGAMES_ERR_LIMIT)
        fail(EXIT_FAILURE, "that board is too large for --level; try 6 buckets and 24 stones");
    must_succeed(status, "deal");
    seed_note(wanted.seed);
    return game;
}
