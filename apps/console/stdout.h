/* Standard output, whose failure must not pass for success. */
#ifndef APPS_CONSOLE_STDOUT_H
#define APPS_CONSOLE_STDOUT_H

/* Each of these ends the program if anything printed so far could not be written. */
void stdout_flush(void);
void stdout_close(void);

#endif
