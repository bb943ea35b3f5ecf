/* The answers with plenty of memory, and with threads and seeds where there is a system. */
#include "answers.h"

int main(void)
{
#ifndef BOARDGAMES_NO_OS
    uint64_t one = 0;
    uint64_t other = 0;
    CHECK_OK(boardgames_system_seed(&one));
    CHECK_OK(boardgames_system_seed(&other));
    CHECK(one != other);
#endif

    check_proof((const int[]){6, 4, 6, 7, 6, 9, 7, 3}, 8, 43, NULL);
    check_answers(1 << 24, 2);
    return 0;
}
