#include "console/options.h"

#include "console/message.h"
#include "console/parse.h"
#include "console/stdout.h"
#include "console/text.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What getopt_long() gives for each thing that it finds. */
enum { FOUND_OPERAND = 1, FOUND_HELP = 'h', FOUND_VERSION = 256, FOUND_FIRST_ROW };

static option_row *add_row(option_table *table, const char *name, option_kind kind, void *target)
{
    if (table->count == MAX_OPTIONS)
        fail(EXIT_FAILURE, "MAX_OPTIONS has no room for --%s", name);
    option_row *row = &table->rows[table->count];
    table->count++;
    *row = (option_row){.name = name, .kind = kind, .target = target};
    return row;
}

void option_add_flag(option_table *table, const char *name, bool *target)
{
    add_row(table, name, OPTION_FLAG, target);
}

void option_add_text(option_table *table, const char *name, const char **target)
{
    add_row(table, name, OPTION_TEXT, (void *)target);
}

void option_add_int(option_table *table, const char *name, int *target, int least, int most)
{
    option_row *row = add_row(table, name, OPTION_INT, target);
    row->least = (uint64_t)least;
    row->most = (uint64_t)most;
}

void option_add_uint64(option_table *table, const char *name, uint64_t *target, uint64_t least,
                       uint64_t most)
{
    option_row *row = add_row(table, name, OPTION_UINT64, target);
    row->least = least;
    row->most = most;
}

void option_add_seconds(option_table *table, const char *name, double *target)
{
    add_row(table, name, OPTION_SECONDS, target);
}

void option_add_seed(option_table *table, const char *name, uint64_t *target, bool *is_given)
{
    option_row *row = add_row(table, name, OPTION_UINT64, target);
    row->most = UINT64_MAX;
    row->is_given = is_given;
}

static _Noreturn void show_help(const char *const *paragraphs)
{
    for (; *paragraphs; paragraphs++)
        puts(*paragraphs);
    puts("  --help           show this help\n"
         "  --version        show the version");
    stdout_close();
    exit(EXIT_SUCCESS);
}

static _Noreturn void show_version(void)
{
    printf("%s (libboardgames) %s\n", program_name, boardgames_version());
    stdout_close();
    exit(EXIT_SUCCESS);
}

/* C libraries differ in the faults that they report, so the word itself tells which it is. */
static _Noreturn void refuse_word(const char *word, bool is_known)
{
    const excerpt shown = text_excerpt(word);
    if (strncmp(word, "--", 2) != 0)
        fail_usage("unknown option '%s'", shown.text);
    if (!is_known)
        fail_usage("unknown or ambiguous option '%s'", shown.text);
    if (strchr(word, '='))
        fail_usage("'%s' takes no value", shown.text);
    fail_usage("'%s' needs a value", shown.text);
}

/* Notes each option's last value in its row, and moves the operands to argv[1] and on. */
static void sort_words(option_table *table, int argc, char **argv, const char *const *help)
{
    struct option known[2 + MAX_OPTIONS + 1] = {{"help", no_argument, NULL, FOUND_HELP},
                                                {"version", no_argument, NULL, FOUND_VERSION}};
    for (int i = 0; i < table->count; i++) {
        const option_row *row = &table->rows[i];
        const int needs = row->kind == OPTION_FLAG ? no_argument : required_argument;
        known[2 + i] = (struct option){row->name, needs, NULL, FOUND_FIRST_ROW + i};
    }

    char **operand = argv + 1;
    for (;;) {
        const char *word = argv[optind];
        /* The "-" asks for the words in order, and the ":" for no messages. */
        const int found = getopt_long(argc, argv, "-:h", known, NULL);
        if (found == -1)
            break;
        if (found == FOUND_OPERAND)
            *operand++ = optarg;
        else if (found == FOUND_HELP)
            show_help(help);
        else if (found == FOUND_VERSION)
            show_version();
        else if (found >= FOUND_FIRST_ROW)
            table->rows[found - FOUND_FIRST_ROW].value = optarg ? optarg : "";
        else
            refuse_word(word, optopt != 0);
    }
    for (int after_dashes = optind; after_dashes < argc; after_dashes++)
        *operand++ = argv[after_dashes];
    *operand = NULL;
}

static uint64_t number_of(const option_row *row)
{
    uint64_t number = 0;
    if (!parse_uint64(row->value, row->least, row->most, &number))
        fail_usage("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", row->name,
                   row->least, row->most, text_excerpt(row->value).text);
    return number;
}

static void store_value(const option_row *row)
{
    if (row->is_given)
        *row->is_given = true;
    switch (row->kind) {
    case OPTION_FLAG:
        *(bool *)row->target = true;
        break;
    case OPTION_TEXT:
        *(const char **)row->target = row->value;
        break;
    case OPTION_INT:
        *(int *)row->target = (int)number_of(row);
        break;
    case OPTION_UINT64:
        *(uint64_t *)row->target = number_of(row);
        break;
    case OPTION_SECONDS:
        if (!parse_seconds(row->value, row->target))
            fail_usage("--%s needs seconds, such as 10 or 0.5, not '%s'", row->name,
                       text_excerpt(row->value).text);
        break;
    }
}

char **options_parse(option_table *table, int argc, char **argv, const char *const *help)
{
    if (argc < 1)
        fail_usage("the command line is empty");
    sort_words(table, argc, argv, help);
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].value)
            store_value(&table->rows[i]);
    return argv + 1;
}

static bool is_option_given(const option_table *table, const char *name)
{
    for (int i = 0; i < table->count; i++)
        if (strcmp(table->rows[i].name, name) == 0)
            return table->rows[i].value != NULL;
    fail(EXIT_FAILURE, "this command has no option --%s", name);
}

void options_refuse_together(const option_table *table, const char *one, const char *other)
{
    if (is_option_given(table, one) && is_option_given(table, other))
        fail_usage("--%s cannot be used with --%s", other, one);
}

void options_refuse_operands(char *const *operands)
{
    if (operands[0])
        fail_usage("unexpected argument '%s'", text_excerpt(operands[0]).text);
}
