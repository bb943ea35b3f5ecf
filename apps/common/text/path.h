/* Paths typed at a prompt, where no shell has read them first. */
#ifndef APPS_COMMON_TEXT_PATH_H
#define APPS_COMMON_TEXT_PATH_H

/*
 * Reads a leading ~ in an answer as the home folder, and takes off the quotes or backslashes that
 * protect a name. All else stays. Valid until the next call; NULL, and reported, on failure.
 */
const char *path_from_typed(const char *typed);

#endif
