#ifndef BOARDGAMES_MANCALA_GAME_H
#define BOARDGAMES_MANCALA_GAME_H

#include <boardgames/mancala.h>

typedef struct mancala_played_move {
    int bucket;
    int lifted;
} mancala_played_move;

struct mancala_game {
    int buckets;
    int total; /* the stones in the buckets and the goal */
    int goal;
    int move_count;
    int redo_count; /* the moves taken back, which still follow the others in `moves` */
    int move_capacity;
    mancala_played_move *moves;
    int *first_board; /* stored after `stones` */
    int stones[];
};

#endif
