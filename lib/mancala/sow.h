/* The one rule of Mancala, on a bare row of buckets. */
#ifndef BOARDGAMES_MANCALA_SOW_H
#define BOARDGAMES_MANCALA_SOW_H

/* The stones that reach the goal when `lifted` are sown from bucket `from`. */
static inline int mancala_sow_score(int buckets, int from, int lifted)
{
    return (from + 1 + lifted) / (buckets + 1);
}

/* Sows bucket `from` and returns the stones that reached the goal. */
int mancala_sow(int *stones, int buckets, int from);

/* Takes back a sowing that lifted `lifted` stones, and returns those it took from the goal. */
int mancala_unsow(int *stones, int buckets, int from, int lifted);

#endif
