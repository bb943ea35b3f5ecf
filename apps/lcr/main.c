#include "console/message.h"
#include "console/output.h"
#include "console/stdout.h"
#include "lcr/commands.h"

#include <stdlib.h>
#include <string.h>

const char program_name[] = "lcr";

static bool run_command(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "play") == 0)
        return play_command(argc - 1, argv + 1);
    if (argc > 1 && strcmp(argv[1], "odds") == 0)
        return odds_command(argc - 1, argv + 1);
    return log_command(argc, argv);
}

int main(int argc, char **argv)
{
    system_start(output_tidy_up);
    const bool is_success = run_command(argc, argv);
    stdout_close();
    return is_success ? EXIT_SUCCESS : EXIT_FAILURE;
}
