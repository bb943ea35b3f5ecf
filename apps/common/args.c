#include "common/args.h"

#include "common/app.h"
#include "common/text/parse.h"

#include <boardgames/rng.h>

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Codes above any character, so that a fault in a long option can be told from a short one. */
enum { CODE_HELP = 256, CODE_VERSION };
enum { MAX_OPTIONS = 32, MAX_LIST_BYTES = 512 };

static int word_count;
static char **words;
static const char *help_text;
static struct option known[MAX_OPTIONS + 1] = {{"help", no_argument, NULL, CODE_HELP},
                                               {"version", no_argument, NULL, CODE_VERSION}};
static const char *values[MAX_OPTIONS];

void args_start(int argc, char **argv, const char *help)
{
    word_count = argc;
    words = argv;
    help_text = help;
}

bool args_take_command(const char *word)
{
    if (word_count < 2 || strcmp(words[1], word) != 0)
        return false;
    word_count--;
    words++;
    return true;
}

static void learn_options(const char *names)
{
    static char copy[MAX_LIST_BYTES];
    snprintf(copy, sizeof copy, "%s", names);
    char *name = strtok(copy, " ");
    for (int i = 2; name && i < MAX_OPTIONS; i++, name = strtok(NULL, " ")) {
        const int has_value = strchr(name, '=') ? required_argument : no_argument;
        name[strcspn(name, "=")] = '\0';
        known[i] = (struct option){name, has_value, NULL, CODE_HELP + i};
    }
}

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

char **args_parse(const char *names)
{
    learn_options(names);
    opterr = 0;
    for (int code; (code = getopt_long(word_count, words, ":h", known, NULL)) != -1;) {
        if (code > CODE_VERSION) {
            values[code - CODE_HELP] = optarg ? optarg : "";
            continue;
        }
        if (code == CODE_HELP || code == 'h')
            fputs(help_text, stdout);
        else if (code == CODE_VERSION)
            printf("%s (libboardgames) %s\n", app_name(), boardgames_version());
        else
            refuse_option(code, words[optind - 1]);
        exit(app_finish(true));
    }
    return words + (optind < word_count ? optind : word_count);
}

void args_refuse_operands(char *const *operands)
{
    if (*operands)
        app_usage_error("unexpected argument '%s'", app_excerpt(*operands));
}

void args_refuse_with(const char *name, const char *others)
{
    char copy[MAX_LIST_BYTES];
    snprintf(copy, sizeof copy, "%s", others);
    for (const char *other = strtok(copy, " "); other; other = strtok(NULL, " "))
        if (args_text(name) && args_text(other))
            app_usage_error("--%s cannot be used with --%s", name, other);
}

const char *args_text(const char *name)
{
    for (int i = 0; known[i].name; i++)
        if (strcmp(known[i].name, name) == 0)
            return values[i];
    return NULL;
}

uint64_t args_number(const char *name, uint64_t minimum, uint64_t maximum, uint64_t fallback)
{
    const char *text = args_text(name);
    uint64_t number = fallback;
    if (text && !parse_number(text, minimum, maximum, &number))
        app_usage_error("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                        minimum, maximum, app_excerpt(text));
    return number;
}

int args_int(const char *name, int minimum, int maximum, int fallback)
{
    return args_text(name) ? (int)args_number(name, (uint64_t)minimum, (uint64_t)maximum, 0)
                           : fallback;
}

uint64_t args_seed(void)
{
    uint64_t seed = args_number("seed", 0, UINT64_MAX, 0);
    if (!args_text("seed") &&
        !app_check(boardgames_system_seed(&seed), "get a seed from the system"))
        exit(EXIT_FAILURE);
    return seed;
}

void args_note_seed(uint64_t seed)
{
    if (!args_text("seed"))
        app_note("(To replay this, add --seed %" PRIu64 ".)", seed);
}
