/* Starts to load memory that will soon be needed, where the compiler can. */
#ifndef BOARDGAMES_CORE_PREFETCH_H
#define BOARDGAMES_CORE_PREFETCH_H

#ifdef __GNUC__
#define BOARDGAMES_PREFETCH(address) __builtin_prefetch(address)
#else
#define BOARDGAMES_PREFETCH(address) (void)(address)
#endif

#endif
