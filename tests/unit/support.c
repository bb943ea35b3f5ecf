#include "support.h"

boardgames_rng *seeded(uint64_t seed)
{
    boardgames_rng *rng = NULL;
    assert_ok(boardgames_rng_new(&rng, seed));
    return rng;
}

int random_below(boardgames_rng *rng, int bound)
{
    uint32_t value = 0;
    assert_ok(boardgames_rng_draw(rng, (uint32_t)bound, &value));
    return (int)value;
}

uint32_t draw_constant(void *context, uint32_t bound)
{
    (void)bound;
    return *(const uint32_t *)context;
}

int read_numbers(const char *list, double *numbers)
{
    for (int count = 1;; count++) {
        char *rest = NULL;
        *numbers++ = strtod(list, &rest);
        if (*rest != ',')
            return count;
        list = rest + 1;
    }
}

mancala_game *board_of(const char *stones)
{
    double numbers[MANCALA_MAX_BUCKETS];
    int board[MANCALA_MAX_BUCKETS];
    const int buckets = read_numbers(stones, numbers);
    for (int i = 0; i < buckets; i++)
        board[i] = (int)numbers[i];
    mancala_game *game = NULL;
    assert_ok(mancala_new_from_board(&game, board, buckets));
    return game;
}

lcr_game *table_of(int players, int chips)
{
    lcr_game *game = NULL;
    assert_ok(lcr_game_new(&game));
    for (int seat = 0; seat < players; seat++) {
        char name[16];
        snprintf(name, sizeof name, "P%d", seat + 1);
        assert_ok(lcr_game_add_player(game, name));
        assert_ok(lcr_game_set_chips(game, seat, chips));
    }
    return game;
}

lcr_game *position_of(const char *chips)
{
    double numbers[64];
    const int players = read_numbers(chips, numbers);
    lcr_game *game = table_of(players, 0);
    for (int seat = 0; seat < players; seat++)
        assert_ok(lcr_game_set_chips(game, seat, (int)numbers[seat]));
    return game;
}

lcr_game *with_rules(lcr_game *game, unsigned rules)
{
    assert_ok(lcr_game_set_rules(game, rules));
    return game;
}

lcr_match *match_of(lcr_game *game, uint64_t seed)
{
    boardgames_rng *rng = seeded(seed);
    lcr_match *match = NULL;
    assert_ok(lcr_match_new(&match, game, rng));
    boardgames_rng_free(rng);
    lcr_game_free(game);
    return match;
}

static void append(text *out, const char *format, ...)
{
    const size_t length = strlen(out->chars);
    va_list arguments;
    va_start(arguments, format);
    const int added = vsnprintf(out->chars + length, TEXT_SIZE - length, format, arguments);
    va_end(arguments);
    assert_true(length + (size_t)added < TEXT_SIZE);
}

text describe_mancala(const mancala_game *game)
{
    text out = {""};
    for (int i = 0; i < mancala_bucket_count(game); i++)
        append(&out, "%s%d", i > 0 ? "," : "", mancala_stones(game, i));
    append(&out, " goal %d, last %d/%d, moves", mancala_goal(game), mancala_last_moved(game),
           mancala_last_scored(game));
    for (int i = 0; i < mancala_move_count(game); i++)
        append(&out, " %d", mancala_move_at(game, i));
    append(&out, "%s", mancala_is_over(game) ? ", over" : "");
    return out;
}

text describe_lcr(const lcr_game *game)
{
    text out = {""};
    for (int seat = 0; seat < lcr_game_player_count(game); seat++)
        append(&out, "%s=%d ", lcr_game_player_name(game, seat), lcr_game_chips(game, seat));
    append(&out, "pot %d, turns %.0f, next %d", lcr_game_pot(game),
           (double)lcr_game_turn_count(game), lcr_game_next_seat(game));
    if (lcr_game_last_dice(game))
        append(&out, ", last %d/%d/%s", lcr_game_last_seat(game), lcr_game_last_chips_before(game),
               lcr_game_last_dice(game));
    if (lcr_game_is_over(game))
        append(&out, ", winner %d", lcr_game_winner(game));
    return out;
}

static void append_place(text *out, int place, char after)
{
    if (place == LCR_POT || place == LCR_BANK)
        append(out, "%s%c", place == LCR_POT ? "pot" : "bank", after);
    else
        append(out, "%d%c", place, after);
}

text describe_transfers(const lcr_game *game)
{
    text out = {""};
    for (int i = 0, from, to, chips; (chips = lcr_game_last_transfer(game, i, &from, &to)) > 0;
         i++) {
        append_place(&out, from, '>');
        append_place(&out, to, ':');
        append(&out, "%d ", chips);
    }
    return out;
}

void assert_same_game(const lcr_game *game, const lcr_game *expected)
{
    assert_string_equal(describe_lcr(game).chars, describe_lcr(expected).chars);
    assert_string_equal(describe_transfers(game).chars, describe_transfers(expected).chars);
}

void assert_saves_at_any_size(match_save_fn save, const lcr_match *match, text file)
{
    const size_t length = strlen(file.chars);
    assert_int_equal(save(match, NULL, 0), length);
    for (size_t size = 1; size <= length + 1; size++) {
        char *part = malloc(size);
        assert_int_equal(save(match, part, size), length);
        assert_int_equal(strlen(part), size - 1);
        assert_memory_equal(part, file.chars, size - 1);
        free(part);
    }
}

void assert_wins(const mancala_game *game, const mancala_solution *solution)
{
    mancala_game *copy = NULL;
    assert_ok(mancala_clone(&copy, game));
    for (int i = 0; i < mancala_solution_length(solution); i++)
        assert_ok(mancala_move(copy, mancala_solution_move(solution, i)));
    assert_true(mancala_is_over(copy));
    assert_true(mancala_solution_lower_bound(solution) <= mancala_solution_length(solution));
    mancala_free(copy);
}

boardgames_options *options_of(size_t memory, double seconds, int threads)
{
    boardgames_options *options = NULL;
    assert_ok(boardgames_options_new(&options));
    assert_ok(boardgames_options_set_time_limit(options, seconds));
    if (memory > 0)
        assert_ok(boardgames_options_set_memory_limit(options, memory));
    if (threads > 0)
        assert_ok(boardgames_options_set_threads(options, threads));
    return options;
}

static _Thread_local bool is_watching_thread;

static bool log_progress(void *context, double fraction)
{
    progress_log *log = context;
    assert_true(is_watching_thread);
    assert_true(fraction >= log->last && fraction <= 1);
    log->last = fraction;
    return ++log->reports != log->cancel_at;
}

void watch_progress(boardgames_options *options, progress_log *log)
{
    is_watching_thread = true;
    assert_ok(boardgames_options_set_progress(options, log_progress, log));
}

text read_data(const char *name)
{
    text path = {""};
    text contents = {""};
    append(&path, "%s/%s", TEST_DATA, name);
    FILE *file = fopen(path.chars, "rb");
    assert_non_null(file);
    const size_t length = fread(contents.chars, 1, TEXT_SIZE, file);
    fclose(file);
    assert_true(length > 0 && length < TEXT_SIZE);
    return contents;
}

text edited(text original, const char *old, const char *replacement)
{
    const char *at = strstr(original.chars, old);
    assert_non_null(at);
    text out = {""};
    append(&out, "%.*s%s%s", (int)(at - original.chars), original.chars, replacement,
           at + strlen(old));
    return out;
}
