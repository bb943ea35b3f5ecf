/*
 * The log of `lcr play`, which is the match's history written out. Its file is kept up to date, so
 * that a game that is cut short loses no roll. An old file stays until there is a roll to log.
 */
#ifndef APPS_LCR_PLAY_LOG_H
#define APPS_LCR_PLAY_LOG_H

#include <boardgames/lcr_match.h>

#include "console/buffer.h"
#include "console/old_file.h"

typedef enum log_state {
    LOG_UNTOUCHED, /* the file holds nothing of this game */
    LOG_IN_STEP,   /* it holds the whole game, but for the new turns */
    LOG_OUTDATED   /* it has to be written afresh */
} log_state;

/* Starts as zeros, but for its file and its match. */
typedef struct play_log {
    new_file file; /* whose path is NULL for no log */
    const lcr_match *match;
    log_state state;
    buffer new_turns;
    char kept_draft[DRAFT_PATH_BYTES]; /* where it goes on, if another file took its place */
} play_log;

typedef enum file_likeness { FILE_IS_OTHER, FILE_IS_START_OF_LOG, FILE_IS_WHOLE_LOG } file_likeness;

/* Compares a file with the log of the match so far. It reads no pipe or device. */
file_likeness play_log_compare(const char *path, const lcr_match *match);

/* These tell it of a turn that is settled, and of an undo. */
void play_log_follow_turn(play_log *log);
void play_log_follow_undo(play_log *log);
/* Brings the file up to date. A failure leaves that for the next call. */
void play_log_update(play_log *log);

/* Completes the file, and releases the log. False on a failure, which it reports. */
bool play_log_finish(play_log *log);

#endif
