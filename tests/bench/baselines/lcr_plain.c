/* Baseline: LCR one game and one die at a time, as the public simulators do it.
 * Usage: lcr_plain PLAYERS GAMES     (prints the wins of each seat) */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_PLAYERS = 1000 };

static int roll(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (int)((*state >> 32) * 6 >> 32);
}

static int play(int players, uint64_t *state)
{
    int chips[MAX_PLAYERS], holders = players;
    for (int i = 0; i < players; i++)
        chips[i] = 3;
    for (int seat = 0; holders > 1; seat = seat + 1 == players ? 0 : seat + 1)
        for (int dice = chips[seat] < 3 ? chips[seat] : 3; dice > 0; dice--) {
            int face = roll(state);
            if (face > 2)
                continue;
            holders -= --chips[seat] == 0;
            if (face == 0)
                holders += chips[seat ? seat - 1 : players - 1]++ == 0;
            if (face == 2)
                holders += chips[seat + 1 == players ? 0 : seat + 1]++ == 0;
        }
    int winner = 0;
    while (!chips[winner])
        winner++;
    return winner;
}

int main(int argc, char **argv)
{
    static long wins[MAX_PLAYERS];
    uint64_t state = 1;
    int players = argc == 3 ? atoi(argv[1]) : 0;
    if (players < 2 || players > MAX_PLAYERS)
        return 2;
    for (long games = atol(argv[2]); games > 0; games--)
        wins[play(players, &state)]++;
    for (int i = 0; i < players; i++)
        printf("%ld\n", wins[i]);
    return 0;
}
