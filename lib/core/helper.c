#include "core/helper.h"

enum { HELPER_GONE, HELPER_IDLE, HELPER_BUSY };

static const double helper_patience = 0.01; /* seconds */

/* The caller and the helper can both try this at once, and only one succeeds. */
static bool leave_idle(boardgames_helper *helper, int state)
{
    int expected = HELPER_IDLE;
    return atomic_compare_exchange_strong(&helper->state, &expected, state);
}

static void serve(void *argument)
{
    boardgames_helper *helper = argument;
    while (helper->state == HELPER_BUSY) {
        helper->task(helper->argument);
        helper->state = HELPER_IDLE;
        const double end = boardgames_now() + helper_patience;
        while (helper->state == HELPER_IDLE && boardgames_now() < end)
            boardgames_thread_wait(0);
        leave_idle(helper, HELPER_GONE);
    }
}

bool boardgames_helper_give(boardgames_helper *helper, void (*task)(void *), void *argument)
{
    helper->task = task;
    helper->argument = argument;
    if (leave_idle(helper, HELPER_BUSY))
        return true;
    boardgames_helper_stop(helper);
    helper->state = HELPER_BUSY;
    helper->thread = (boardgames_thread){.run = serve, .argument = helper};
    helper->needs_join = boardgames_thread_start(&helper->thread);
    return helper->needs_join;
}

void boardgames_helper_wait(const boardgames_helper *helper)
{
    while (helper->state == HELPER_BUSY)
        boardgames_thread_wait(0);
}

void boardgames_helper_stop(boardgames_helper *helper)
{
    helper->state = HELPER_GONE;
    if (helper->needs_join)
        boardgames_thread_join(&helper->thread);
    helper->needs_join = false;
}
