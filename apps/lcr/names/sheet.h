/* Seats the players in one column of a sheet, and refuses to guess which. */
#ifndef APPS_LCR_NAMES_SHEET_H
#define APPS_LCR_NAMES_SHEET_H

#include "lcr/names/name_list.h"

/* It says whom it seated, or why it is false. */
bool sheet_seat(name_list list, seating seats);

#endif
