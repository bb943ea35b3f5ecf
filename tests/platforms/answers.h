/* What the library must answer on every platform. It needs neither cmocka nor the two programs. */
#ifndef TESTS_PLATFORMS_ANSWERS_H
#define TESTS_PLATFORMS_ANSWERS_H

#include <boardgames/boardgames.h>

/* These end the program, with a failure, unless their condition holds. */
#define CHECK(condition) check(condition, #condition, __LINE__)
#define CHECK_OK(call) check((call) == BOARDGAMES_OK, #call, __LINE__)
void check(bool holds, const char *condition, int line);

lcr_game *table_of(int players, int chips);

/* The line must be proven to have so many moves, and must win. */
void check_proof(const int *board, int buckets, int fewest, const boardgames_options *options);

/* Asks every kind of question, within so much memory and on so many threads. */
void check_answers(size_t memory, int threads);

#endif
