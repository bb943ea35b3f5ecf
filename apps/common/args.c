#include "common/common.h"

#include <getopt.h>

enum { MANCALA = MANCALA_PLAY | MANCALA_SOLVE, LCR = LCR_LOG | LCR_PLAY | LCR_ODDS };
enum { JOBS = MANCALA_SOLVE | LCR_ODDS };

/* Two options that decide the same thing cannot be used together. The low bits are the rules. */
enum { WIDTH = 8, PILES = 16, GRADE = 32, SEATS = 64, NAMES = 128, CHIPS = 256, WHOLE_GAME = 511 };
enum { DICE = 512, METHOD = 1024 };

/* Codes above any character, so that a fault in a long option can be told from a short one. */
enum { HELP = 256, VERSION, FIRST_CODE };

typedef struct option_row {
    const char *name;
    unsigned commands, decides;
    enum { FLAG, RULE, TEXT, INT, UINT64, LEVEL, SECONDS } type;
    void *field;
    uint64_t least, most;
} option_row;

static arguments parsed = {.buckets = NOT_GIVEN, .stones = NOT_GIVEN, .chips = LCR_STARTING_CHIPS};

static const option_row rows[] = {
    {"seed", MANCALA | LCR, DICE, UINT64, &parsed.seed, 0, UINT64_MAX},
    {"load", MANCALA | LCR_PLAY | LCR_ODDS, WHOLE_GAME, TEXT, &parsed.load, 0, 0},
    {"board", MANCALA_PLAY, WHOLE_GAME, TEXT, &parsed.board, 0, 0},
    {"buckets", MANCALA, WIDTH, INT, &parsed.buckets, 1, MANCALA_MAX_BUCKETS},
    {"stones", MANCALA, PILES, INT, &parsed.stones, 0, MANCALA_MAX_STONES},
    {"level", MANCALA_PLAY, GRADE, LEVEL, &parsed.level, 0, 0},
    {"l", MANCALA_PLAY, WHOLE_GAME, TEXT, &parsed.load, 0, 0}, /* as before there was --level */
    {"names", LCR, NAMES, TEXT, &parsed.names, 0, 0},
    {"chips", LCR, CHIPS, INT, &parsed.chips, 1, LCR_MAX_CHIPS},
    {"clockwise", LCR, LCR_RULE_CLOCKWISE, RULE, &parsed.rules, 0, 0},
    {"wild", LCR, LCR_RULE_WILD, RULE, &parsed.rules, 0, 0},
    {"dot-out", LCR, LCR_RULE_DOT_OUT, RULE, &parsed.rules, 0, 0},
    {"output", LCR_LOG | LCR_PLAY, 0, TEXT, &parsed.output, 0, 0},
    {"dice", LCR_LOG, DICE, TEXT, &parsed.dice, 0, 0},
    {"players", LCR_ODDS, SEATS | NAMES, INT, &parsed.players, 2, LCR_MAX_PLAYERS},
    {"position", LCR_ODDS, SEATS | CHIPS, TEXT, &parsed.position, 0, 0},
    {"exact", LCR_ODDS, METHOD, FLAG, &parsed.exact, 0, 0},
    {"games", LCR_ODDS, METHOD, UINT64, &parsed.games, 1, LCR_ODDS_MAX_GAMES},
    {"lengths", LCR_ODDS, 0, FLAG, &parsed.lengths, 0, 0},
    {"memory", JOBS, 0, UINT64, &parsed.mebibytes, 1, SIZE_MAX >> 20},
    {"time", JOBS, 0, SECONDS, &parsed.seconds, 0, 0},
    {"threads", JOBS, 0, INT, &parsed.threads, 0, 1000000},
    {"json", JOBS, 0, FLAG, &parsed.json, 0, 0},
};
enum { ROWS = sizeof rows / sizeof *rows };

/* Finds the last value of each option, which is "" for one that takes none. */
static void find_values(char *values[ROWS], unsigned wanted, int argc, char **argv,
                        const char *help)
{
    struct option known[ROWS + 3] = {{"help", 0, NULL, HELP}, {"version", 0, NULL, VERSION}};
    for (int i = 0, count = 2; i < ROWS; i++)
        if (rows[i].commands & wanted)
            known[count++] =
                (struct option){rows[i].name, rows[i].type >= TEXT, NULL, FIRST_CODE + i};

    for (int code; (code = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (code == HELP || code == 'h')
            exit(app_finish(fputs(help, stdout) != EOF));
        if (code == VERSION)
            exit(app_finish(printf("%s (libboardgames) %s\n", app_name, boardgames_version()) > 0));
        if (code >= FIRST_CODE)
            values[code - FIRST_CODE] = optarg ? optarg : "";
        else if (optopt >= HELP)
            app_bad_usage("'%s' %s value", argv[optind - 1], code == ':' ? "needs a" : "takes no");
        else if (optopt != 0)
            app_bad_usage("unknown option '-%c'", optopt);
        else
            app_bad_usage("unknown or ambiguous option '%s'", argv[optind - 1]);
    }
}

static void store(const option_row *row, char *value)
{
    static const char *const levels[] = {"easy", "medium", "hard", NULL};

    uint64_t number = 0;
    char *rest = NULL;
    if (row->most > 0 && !parse_number(value, row->least, row->most, &number))
        app_bad_usage("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                      row->name, row->least, row->most, text_excerpt(value));
    if (row->type == LEVEL && (number = (uint64_t)parse_word(value, levels)) == 0)
        app_bad_usage("--level needs easy, medium or hard, not '%s'", text_excerpt(value));
    if (row->type == FLAG)
        *(bool *)row->field = true;
    else if (row->type == RULE)
        *(unsigned *)row->field |= row->decides;
    else if (row->type == TEXT)
        *(char **)row->field = value;
    else if (row->type == UINT64)
        *(uint64_t *)row->field = number;
    else if (row->type == SECONDS)
        *(double *)row->field = strtod(value, &rest);
    else
        *(int *)row->field = (int)number;
    if (rest && (rest == value || *rest || value[strspn(value, "0123456789.")]))
        app_bad_usage("--time needs seconds, such as 10 or 0.5, not '%s'", text_excerpt(value));
    parsed.has_seed |= row->field == &parsed.seed;
}

const arguments *args_parse(unsigned wanted, int argc, char **argv, const char *help)
{
    /* Half of a container leaves room for the program itself, and for whatever started it. */
    parsed.mebibytes =
        (uint64_t)fmin(1024, ceil((double)boardgames_container_memory() / (2 << 20)));
    parsed.command = wanted;
    char *values[ROWS] = {NULL};
    find_values(values, wanted, argc, argv, help);
    for (int i = 0; i < ROWS; i++) {
        for (int other = 0; other < i; other++)
            if (values[i] && values[other] && rows[i].decides & rows[other].decides)
                app_bad_usage("--%s cannot be used with --%s", rows[i].name, rows[other].name);
        if (values[i])
            store(&rows[i], values[i]);
    }

    /* Operands give the board or the names, where no file does. */
    parsed.operands = argv + (optind < argc ? optind : argc);
    if (*parsed.operands && (!(wanted & (MANCALA_SOLVE | LCR_PLAY)) || parsed.load || parsed.names))
        app_bad_usage("unexpected argument '%s'", text_excerpt(*parsed.operands));
    return &parsed;
}

uint64_t args_seed(const arguments *args)
{
    if (!args->has_seed)
        app_require(boardgames_system_seed(&parsed.seed), "get a seed from the system");
    return args->seed;
}

void args_note_seed(const arguments *args)
{
    if (!args->has_seed)
        app_note("(To replay this, add --seed %" PRIu64 ".)", args->seed);
}
