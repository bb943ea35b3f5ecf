#include "common/args.h"

#include "common/app.h"
#include "common/parse.h"

#include <boardgames/rng.h>

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

/* Codes above any character, so that a fault in a long option can be told from a short one. */
enum { MAX_OPTIONS = 24, CODE_HELP = 256, CODE_VERSION, CODE_FIRST_OPTION };

static _Noreturn void refuse_option(int code, const char *word)
{
    if (code == ':')
        app_usage_error("option '%s' needs a value", word);
    if (optopt >= CODE_HELP)
        app_usage_error("option '%s' takes no value", word);
    if (optopt != 0)
        app_usage_error("unknown option '-%c'", optopt);
    app_usage_error("unknown or ambiguous option '%s'", word);
}

int args_parse(int argc, char **argv, arg_option *options, const char *help)
{
    struct option known[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, CODE_HELP},
                                            {"version", no_argument, NULL, CODE_VERSION}};
    for (int i = 0; i < MAX_OPTIONS && options[i].name; i++)
        known[i + 2] =
            (struct option){options[i].name, options[i].is_flag ? no_argument : required_argument,
                            NULL, CODE_FIRST_OPTION + i};

    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code >= CODE_FIRST_OPTION) {
            options[code - CODE_FIRST_OPTION].text = optarg ? optarg : "";
            continue;
        }
        if (code == CODE_HELP || code == 'h')
            fputs(help, stdout);
        else if (code == CODE_VERSION)
            printf("%s (libboardgames) %s\n", app_name(), boardgames_version());
        else
            refuse_option(code, argv[optind - 1]);
        exit(app_finish(true));
    }
    return optind;
}

void args_refuse_operands(int argc, char **argv, int first_operand)
{
    if (first_operand < argc)
        app_usage_error("unexpected argument '%s'", argv[first_operand]);
}

void args_refuse_both(const arg_option *one, const arg_option *other)
{
    if (one->text && other->text)
        app_usage_error("--%s cannot be used with --%s", one->name, other->name);
}

uint64_t args_number(const arg_option *option, uint64_t minimum, uint64_t maximum,
                     uint64_t fallback)
{
    uint64_t number = fallback;
    if (option->text && !parse_number(option->text, minimum, maximum, &number))
        app_usage_error("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                        option->name, minimum, maximum, option->text);
    return number;
}

int args_int(const arg_option *option, int minimum, int maximum, int fallback)
{
    return option->text ? (int)args_number(option, (uint64_t)minimum, (uint64_t)maximum, 0)
                        : fallback;
}

bool args_seed(const arg_option *option, uint64_t *seed)
{
    *seed = args_number(option, 0, UINT64_MAX, 0);
    return option->text || app_check(boardgames_system_seed(seed), "get a seed from the system");
}

void args_note_seed(const arg_option *option, uint64_t seed)
{
    if (!option->text)
        app_note("(To replay this, add --%s %" PRIu64 ".)", option->name, seed);
}
