/* The firmware's clock(), which is a timer of the board, and the checks that need true time. */
#ifndef TESTS_PLATFORMS_FIRMWARE_CLOCK_H
#define TESTS_PLATFORMS_FIRMWARE_CLOCK_H

void start_clock(void);
void check_time_limits(void);

#endif
