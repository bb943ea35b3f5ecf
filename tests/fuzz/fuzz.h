/* A fuzz target aborts when a property fails. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <boardgames/boardgames.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void require(bool condition);

/* The save must load, to a game that answers every getter alike. */
void require_mancala_round_trip(const mancala_game *game);
void require_lcr_round_trip(const lcr_game *game);

#endif
