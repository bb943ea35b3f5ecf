/*
 * The answers with plenty of memory, threads and seeds. A test that builds this for a platform with
 * no system says so by EXPECT_NO_SYSTEM, since the library's own macro is what may be wrong.
 */
#include "answers.h"

int main(void)
{
    uint64_t one = 0;
#ifdef EXPECT_NO_SYSTEM
    CHECK(boardgames_system_seed(&one) == BOARDGAMES_ERR_RNG);
#else
    uint64_t other = 0;
    CHECK_OK(boardgames_system_seed(&one));
    CHECK_OK(boardgames_system_seed(&other));
    CHECK(one != other);
#endif

    check_proof((const int[]){6, 4, 6, 7, 6, 9, 7, 3}, 8, 43, NULL);
    check_answers(1 << 24, 2);
    return 0;
}
