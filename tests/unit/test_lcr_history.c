/* A match's history: its replay, and its save. */
#include "support.h"

enum { RULE_MIXES = 8, MOST_STEPS = 80, MOST_TURNS = 6 * MOST_STEPS };

static text history_of(const lcr_match *match)
{
    text save;
    assert_true(lcr_match_save_history(match, save.chars, TEXT_SIZE) < TEXT_SIZE);
    return save;
}

static lcr_match *loaded_from(text save)
{
    lcr_match *match = NULL;
    assert_ok(lcr_match_load(&match, save.chars, strlen(save.chars)));
    return match;
}

/* Copies of a game, by its count of turns. */
typedef struct journal {
    lcr_game *games[MOST_TURNS];
    uint64_t next_turn; /* that a replay must show */
} journal;

static void keep(journal *kept, const lcr_game *game)
{
    lcr_game **entry = &kept->games[lcr_game_turn_count(game)];
    lcr_game_free(*entry);
    assert_ok(lcr_game_clone(entry, game));
}

static bool compare_with_journal(void *context, const lcr_game *game)
{
    journal *kept = context;
    assert_same_game(game, kept->games[kept->next_turn++]);
    return true;
}

static void assert_same_match(const lcr_match *match, const lcr_match *expected)
{
    assert_same_game(lcr_match_game(match), lcr_match_game(expected));
    assert_int_equal(lcr_match_usual_victim(match), lcr_match_usual_victim(expected));
    assert_int_equal(lcr_match_is_over(match), lcr_match_is_over(expected));
    assert_string_equal(history_of(match).chars, history_of(expected).chars);
    text positions[2];
    lcr_match_save(match, positions[0].chars, TEXT_SIZE);
    lcr_match_save(expected, positions[1].chars, TEXT_SIZE);
    assert_string_equal(positions[0].chars, positions[1].chars);
}

/* Undoes, robs or rolls alike on both. */
static void take_random_step(lcr_match *one, lcr_match *other, boardgames_rng *chance)
{
    const lcr_game *game = lcr_match_game(one);
    if (random_below(chance, 6) == 0 || lcr_match_is_over(one)) {
        assert_int_equal(lcr_match_undo(one), lcr_match_undo(other));
    } else if (lcr_match_usual_victim(one) >= 0) {
        const int seat = random_below(chance, lcr_game_player_count(game));
        assert_int_equal(lcr_match_rob(one, seat), lcr_match_rob(other, seat));
    } else {
        char real[LCR_MAX_DICE + 1];
        assert_ok(lcr_game_roll_dice(game, chance, real, sizeof real));
        const char *dice = random_below(chance, 3) == 0 ? real : NULL;
        assert_ok(lcr_match_roll(one, dice));
        assert_ok(lcr_match_roll(other, dice));
    }
}

TEST(a_match_that_is_saved_and_loaded_at_every_step_stays_the_same_match)
{
    boardgames_rng *chance = seeded(1);
    int saves_while_waiting = 0;
    for (unsigned trial = 0; trial < 10 * RULE_MIXES; trial++) {
        const int players = 2 + random_below(chance, 4);
        lcr_game *game = table_of(players, 1 + random_below(chance, 4));
        with_rules(game, trial % RULE_MIXES);
        const uint64_t first_turn = trial % 3 == 0;
        if (first_turn > 0)
            assert_ok(lcr_game_take_turn(game, chance));
        journal kept = {{NULL}, 0};
        keep(&kept, game);
        lcr_match *never_saved = match_of(game, trial);
        lcr_match *match = loaded_from(history_of(never_saved));

        for (int step = 0; step < MOST_STEPS; step++) {
            take_random_step(never_saved, match, chance);
            const text save = history_of(match);
            lcr_match_free(match);
            match = loaded_from(save);
            assert_same_match(match, never_saved);

            const bool waits = lcr_match_usual_victim(match) >= 0;
            saves_while_waiting += waits;
            keep(&kept, lcr_match_game(never_saved));
            kept.next_turn = first_turn;
            assert_ok(lcr_match_replay(match, compare_with_journal, &kept));
            assert_int_equal(kept.next_turn, lcr_game_turn_count(lcr_match_game(match)) + !waits);
        }
        for (int turn = 0; turn < MOST_TURNS; turn++)
            lcr_game_free(kept.games[turn]);
        lcr_match_free(match);
        lcr_match_free(never_saved);
    }
    assert_true(saves_while_waiting > 300);
    boardgames_rng_free(chance);
}

TEST(a_match_that_is_cloned_at_every_step_stays_the_same_match)
{
    boardgames_rng *chance = seeded(2);
    int clones_by_wilds_waiting[LCR_MAX_DICE] = {0};
    for (unsigned trial = 0; trial < 10 * RULE_MIXES; trial++) {
        lcr_match *never_cloned = match_of(with_rules(table_of(4, 3), trial % RULE_MIXES), trial);
        lcr_match *match = NULL;
        assert_ok(lcr_match_clone(&match, never_cloned));
        for (int step = 0; step < MOST_STEPS; step++) {
            take_random_step(never_cloned, match, chance);
            lcr_match *original = match;
            assert_ok(lcr_match_clone(&match, original));
            lcr_match_undo(original); /* which the copy must not feel */
            lcr_match_roll(original, NULL);
            lcr_match_free(original);
            assert_same_match(match, never_cloned);
            assert_int_equal(lcr_match_wilds_waiting(match), lcr_match_wilds_waiting(never_cloned));
            clones_by_wilds_waiting[lcr_match_wilds_waiting(match)]++;
        }
        lcr_match_free(match);
        lcr_match_free(never_cloned);
    }
    assert_true(clones_by_wilds_waiting[1] > 100 && clones_by_wilds_waiting[2] > 10);
    boardgames_rng_free(chance);

    lcr_match *copy = NULL;
    assert_fails(lcr_match_clone(NULL, NULL), ARGUMENT);
    assert_fails_and_clears(copy, lcr_match_clone(&copy, NULL), ARGUMENT);
}

static int count_undos(lcr_match *match)
{
    int undos = 0;
    while (lcr_match_undo(match) == BOARDGAMES_OK)
        undos++;
    lcr_match_free(match);
    return undos;
}

TEST(undo_reaches_as_far_after_a_load)
{
    lcr_match *match = match_of(position_of("900,900"), 1);
    for (int roll = 0; roll < LCR_UNDO_ROLLS + 50; roll++)
        assert_ok(lcr_match_roll(match, NULL));
    assert_int_equal(count_undos(loaded_from(history_of(match))), LCR_UNDO_ROLLS);
    for (int roll = 0; roll < 30; roll++)
        assert_ok(lcr_match_undo(match));
    assert_int_equal(count_undos(loaded_from(history_of(match))), LCR_UNDO_ROLLS - 30);
    assert_int_equal(count_undos(match), LCR_UNDO_ROLLS - 30);
}

static bool append_log_line(void *context, const lcr_game *game)
{
    text *log = context;
    const size_t length = strlen(log->chars);
    lcr_game_format_turn(game, log->chars + length, TEXT_SIZE - length);
    return true;
}

static text log_of(const lcr_match *match)
{
    text log = {""};
    assert_ok(lcr_match_replay(match, append_log_line, &log));
    return log;
}

TEST(the_frozen_file_loads_whole)
{
    const text file = read_data("saves/match-1.txt");
    lcr_match *match = loaded_from(file);
    assert_string_equal(history_of(match).chars, file.chars);
    assert_string_equal(
        log_of(match).chars,
        "Bill: chips 3, rolls C C C\n"
        "Mary Jane: chips 3, rolls W W d, takes 1 from Al, takes 1 from Zo\xC3\xAB\n"
        "Zo\xC3\xAB: chips 2, rolls C W, takes 1 from Mary Jane\n"
        "Al: chips 2, rolls R W, takes 1 from Mary Jane\n"
        "Center pot: 4\n"
        "\n"
        "Bill: chips 0, no roll\n");
    assert_int_equal(lcr_match_usual_victim(match), 2);
    assert_int_equal(count_undos(match), 5);
}

TEST(no_part_of_the_file_loads_and_any_part_can_be_written)
{
    const text file = read_data("saves/match-1.txt");
    const size_t length = strlen(file.chars);
    lcr_match *match = NULL;
    for (size_t cut = 0; cut < length - 1; cut++)
        assert_fails_and_clears(match, lcr_match_load(&match, file.chars, cut), FORMAT);

    match = loaded_from(file);
    assert_saves_at_any_size(lcr_match_save_history, match, file);
    lcr_match_free(match);
}

static boardgames_status load_edited(const char *old, const char *replacement)
{
    const text save = edited(read_data("saves/match-1.txt"), old, replacement);
    lcr_match *match = NULL;
    const boardgames_status status = lcr_match_load(&match, save.chars, strlen(save.chars));
    assert_int_equal(match != NULL, status == BOARDGAMES_OK);
    lcr_match_free(match);
    return status;
}

TEST(an_impossible_history_is_refused)
{
    static const char *const edits[][2] = {
        {"match 1", "match 0"},
        {"rolls 5", "rolls 4"},
        {"rolls 5", "rolls 6"},
        {"rolls 5", "rolls 18446744073709551615"},
        {"given CCC", "given CC"},
        {"given CCC", "given CCCC"},
        {"given CCC", "given CCx"},
        {"given CCC", "given"},
        {"given CCC", "CCC"},
        {"given CCC", "drawn CCC"},
        {"given CCC", "given CCC\nrob 2"},
        {"drawn CW", "drawn WC"},
        {"rob 4\nrob 3", "rob 4"},
        {"rob 4\nrob 3", "rob 4\nrob 3\nrob 3"},
        {"rob 3", "rob 0"},
        {"rob 3", "rob 1"},
        {"rob 3", "rob 2"},
        {"rob 3", "rob 5"},
        {"rob 3", "rob 259"},
        {"turns 6", "turns 5"},
        {"turns 6", "turns 7"},
        {"undo 5", "undo 6"},
        {"undo 5\n", ""},
        {"undo 5\nend", "undo 5\nend\nend"},
        {" wild", ""},
        {"pot 0", "pot 1"},
    };
    for (int i = 0; i < COUNT(edits); i++)
        assert_fails(load_edited(edits[i][0], edits[i][1]), FORMAT);
    assert_fails(load_edited("match 1", "match 2"), VERSION);
    assert_fails(load_edited("lcr 2", "lcr 3"), VERSION);
    assert_ok(load_edited("boardgames match", "\xEF\xBB\xBF\r\n \r\nboardgames match"));
    assert_ok(load_edited("given WWd\n", "  given wW. \r\n\r\n"));
}

TEST(an_older_file_starts_the_history_at_its_position)
{
    static const char *const files[] = {"saves/lcr-1.txt", "saves/lcr-2.txt",
                                        "saves/lcr-play-2.txt"};
    for (int i = 0; i < COUNT(files); i++) {
        const text file = read_data(files[i]);
        lcr_match *match = loaded_from(file);
        assert_non_null(strstr(history_of(match).chars, file.chars));
        assert_non_null(strstr(history_of(match).chars, "rolls 0\nturns 2\nundo 0\n"));
        lcr_match_free(match);
    }
}

TEST(the_rolls_of_a_callback_are_kept_and_its_load_gets_fresh_dice)
{
    uint32_t face = 2;
    boardgames_rng *rng = NULL;
    assert_ok(boardgames_rng_new_from_callback(&rng, draw_constant, &face));
    lcr_match *match = match_of(table_of(3, 3), 1);
    assert_ok(lcr_match_set_rng(match, rng));
    assert_ok(lcr_match_roll(match, NULL));
    const text save = history_of(match);
    assert_null(strstr(save.chars, "rng"));

    lcr_match *loaded[] = {loaded_from(save), loaded_from(save)};
    assert_string_equal(log_of(loaded[0]).chars, "P1: chips 3, rolls R R R\n");
    assert_string_not_equal(history_of(loaded[0]).chars, history_of(loaded[1]).chars);
    lcr_match_free(loaded[0]);
    lcr_match_free(loaded[1]);

    /* With no generator, no roll can have been drawn, not even by luck. */
    const text drawn = edited(save, "given", "drawn");
    lcr_match *none = NULL;
    for (int i = 0; i < 2000; i++)
        assert_fails(lcr_match_load(&none, drawn.chars, strlen(drawn.chars)), FORMAT);
    lcr_match_free(match);
    boardgames_rng_free(rng);
}

TEST(a_new_generator_changes_only_the_dice_to_come)
{
    lcr_match *match = match_of(position_of("90,90"), 1);
    for (int roll = 0; roll < 5; roll++)
        assert_ok(lcr_match_roll(match, NULL));
    const text log = log_of(match);
    boardgames_rng *rng = seeded(2);
    assert_ok(lcr_match_set_rng(match, rng));
    assert_string_equal(log_of(match).chars, log.chars);

    lcr_match *loaded = loaded_from(history_of(match));
    assert_ok(lcr_match_undo(match));
    assert_ok(lcr_match_undo(loaded));
    for (int roll = 0; roll < 5; roll++) {
        char dice[LCR_MAX_DICE + 1];
        assert_ok(lcr_game_roll_dice(lcr_match_game(match), rng, dice, sizeof dice));
        assert_ok(lcr_match_roll(match, NULL));
        assert_ok(lcr_match_roll(loaded, NULL));
        assert_string_equal(lcr_game_last_dice(lcr_match_game(match)), dice);
        assert_same_match(loaded, match);
    }
    assert_fails(lcr_match_set_rng(NULL, rng), ARGUMENT);
    lcr_match_free(loaded);
    lcr_match_free(match);
    boardgames_rng_free(rng);
}

static bool count_down(void *context, const lcr_game *game)
{
    int *visits_left = context;
    assert_non_null(game);
    return --*visits_left > 0;
}

TEST(a_replay_can_be_stopped_at_any_visit)
{
    lcr_match *match = match_of(table_of(3, 3), 1);
    assert_ok(lcr_match_roll(match, "ddd"));
    for (int visits = 1; visits <= 2; visits++) {
        int visits_left = visits;
        assert_fails(lcr_match_replay(match, count_down, &visits_left), CANCELLED);
        assert_int_equal(visits_left, 0);
    }
    assert_fails(lcr_match_replay(match, NULL, NULL), ARGUMENT);
    lcr_match_free(match);
}

TEST(null_is_refused)
{
    char save[] = "x";
    assert_true(lcr_match_is_over(NULL));
    assert_fails(lcr_match_replay(NULL, count_down, NULL), ARGUMENT);
    assert_int_equal(lcr_match_save_history(NULL, save, sizeof save), 0);
    assert_string_equal(save, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_that_is_saved_and_loaded_at_every_step_stays_the_same_match),
        cmocka_unit_test(a_match_that_is_cloned_at_every_step_stays_the_same_match),
        cmocka_unit_test(undo_reaches_as_far_after_a_load),
        cmocka_unit_test(the_frozen_file_loads_whole),
        cmocka_unit_test(no_part_of_the_file_loads_and_any_part_can_be_written),
        cmocka_unit_test(an_impossible_history_is_refused),
        cmocka_unit_test(an_older_file_starts_the_history_at_its_position),
        cmocka_unit_test(the_rolls_of_a_callback_are_kept_and_its_load_gets_fresh_dice),
        cmocka_unit_test(a_new_generator_changes_only_the_dice_to_come),
        cmocka_unit_test(a_replay_can_be_stopped_at_any_visit),
        cmocka_unit_test(null_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
