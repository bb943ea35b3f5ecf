#include "support.h"

enum { RULE_MIXES = 8, MOST_ROLLS = 60 };

static lcr_match *wild_match(const char *chips)
{
    return match_of(with_rules(position_of(chips), LCR_RULE_WILD), 1);
}

static text save_of(const lcr_match *match)
{
    text save;
    assert_true(lcr_match_save(match, save.chars, TEXT_SIZE) < TEXT_SIZE);
    return save;
}

/* A match as it can be made from the calls on a game. */
typedef struct model {
    lcr_game *game;
    boardgames_rng *rng;
} model;

static text save_of_model(const model *plain)
{
    text save;
    const size_t length = boardgames_rng_save(plain->rng, save.chars, TEXT_SIZE);
    lcr_game_save(plain->game, save.chars + length, TEXT_SIZE - length);
    return save;
}

/* Finds by trial whom the next Wild can rob, and checks that the match offers just those. */
static int list_choices(int *choices, const lcr_match *match, lcr_game *game, const char *dice,
                        int *victims, int settled)
{
    int count = 0;
    int offered = 0;
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        victims[settled] = seat;
        offered += lcr_match_can_rob(match, seat);
        if (lcr_game_apply_wild_roll(game, dice, victims, settled + 1) == BOARDGAMES_OK) {
            assert_ok(lcr_game_undo(game));
            choices[count++] = seat;
        }
    }
    assert_int_equal(offered, count > 1 ? count : 0);
    assert_int_equal(lcr_match_usual_victim(match) >= 0, count > 1);
    return count;
}

/* Plays a turn on both, with random victims. Returns how many Wilds waited. */
static int play_turn_on_both(lcr_match *match, const model *plain, boardgames_rng *chance)
{
    const text before = save_of_model(plain);
    char dice[LCR_MAX_DICE + 1];
    const bool is_real = random_below(chance, 3) == 0;
    assert_ok(lcr_game_roll_dice(plain->game, is_real ? chance : plain->rng, dice, sizeof dice));
    assert_ok(lcr_match_roll(match, is_real ? dice : NULL));

    int victims[LCR_MAX_DICE];
    int choices[8];
    int settled = 0;
    for (int count; (count = list_choices(choices, match, plain->game, dice, victims, settled)) > 1;
         settled++) {
        assert_ok(lcr_game_apply_wild_roll(plain->game, dice, victims, settled));
        assert_same_game(lcr_match_game(match), plain->game);
        assert_ok(lcr_game_undo(plain->game));
        assert_string_equal(save_of(match).chars, before.chars);
        victims[settled] = choices[random_below(chance, count)];
        assert_ok(lcr_match_rob(match, victims[settled]));
    }
    assert_ok(lcr_game_apply_wild_roll(plain->game, dice, victims, settled));
    assert_same_game(lcr_match_game(match), plain->game);
    assert_string_equal(save_of(match).chars, save_of_model(plain).chars);
    return settled;
}

TEST(play_and_undo_agree_with_the_calls_on_a_game)
{
    static text saves[MOST_ROLLS];
    boardgames_rng *chance = seeded(1);
    int waited = 0;
    for (unsigned trial = 0; trial < 40 * RULE_MIXES; trial++) {
        const int players = 2 + random_below(chance, 5);
        const int chips = 1 + random_below(chance, 4);
        const model plain = {with_rules(table_of(players, chips), trial % RULE_MIXES),
                             seeded(trial)};
        lcr_match *match = NULL;
        assert_ok(lcr_match_new(&match, plain.game, plain.rng));

        int rolls = 0;
        while (rolls < MOST_ROLLS && !lcr_game_is_over(plain.game)) {
            if (lcr_game_dice_due(plain.game) > 0)
                saves[rolls++] = save_of(match);
            waited += play_turn_on_both(match, &plain, chance);
        }
        while (rolls > 0) {
            assert_ok(lcr_match_undo(match));
            assert_string_equal(save_of(match).chars, saves[--rolls].chars);
        }
        assert_fails(lcr_match_undo(match), STATE);
        lcr_match_free(match);
        lcr_game_free(plain.game);
        boardgames_rng_free(plain.rng);
    }
    assert_true(waited > 500);
    boardgames_rng_free(chance);
}

TEST(the_usual_victims_give_the_seeded_game_across_saves)
{
    for (unsigned trial = 0; trial < 10 * RULE_MIXES; trial++) {
        const model plain = {with_rules(table_of(5, 3), trial % RULE_MIXES), seeded(trial)};
        lcr_match *match = NULL;
        assert_ok(lcr_match_new(&match, plain.game, plain.rng));
        while (lcr_game_take_turn(plain.game, plain.rng) == BOARDGAMES_OK) {
            assert_ok(lcr_match_roll(match, NULL));
            while (lcr_match_usual_victim(match) >= 0)
                assert_ok(lcr_match_rob(match, lcr_match_usual_victim(match)));
            const text save = save_of(match);
            lcr_match_free(match);
            assert_ok(lcr_match_load(&match, save.chars, strlen(save.chars)));
            assert_same_game(lcr_match_game(match), plain.game);
        }
        assert_fails(lcr_match_roll(match, NULL), STATE);
        assert_fails(lcr_match_undo(match), STATE);
        lcr_match_free(match);
        lcr_game_free(plain.game);
        boardgames_rng_free(plain.rng);
    }
}

static void assert_chips(const lcr_match *match, const char *expected)
{
    double chips[8];
    const int players = read_numbers(expected, chips);
    for (int seat = 0; seat < players; seat++)
        assert_int_equal(lcr_match_chips(match, seat), (int)chips[seat]);
    assert_int_equal(lcr_match_chips(match, players), -1);
    assert_int_equal(lcr_match_chips(match, -1), -1);
}

TEST(a_wild_finds_the_chips_already_passed_and_robbed)
{
    lcr_match *match = wild_match("3,0,1,4");
    assert_ok(lcr_match_roll(match, "WRW"));
    assert_chips(match, "2,1,1,4");
    assert_int_equal(lcr_match_usual_victim(match), 3);
    assert_ok(lcr_match_rob(match, 1));
    assert_chips(match, "3,0,1,4");
    assert_ok(lcr_match_rob(match, 2));
    assert_chips(match, "4,0,0,4");
    assert_fails(lcr_match_rob(match, 3), STATE);
    lcr_match_free(match);
}

TEST(a_wild_waits_in_a_game_that_appears_to_be_over)
{
    lcr_match *match = wild_match("2,1,1");
    assert_ok(lcr_match_roll(match, "WW"));
    assert_true(lcr_game_is_over(lcr_match_game(match)));
    assert_false(lcr_match_is_over(match));
    assert_ok(lcr_match_rob(match, 2));
    assert_true(lcr_match_is_over(match));
    assert_int_equal(lcr_match_usual_victim(match), -1);
    assert_string_equal(describe_transfers(lcr_match_game(match)).chars, "2>0:1 1>0:1 ");
    lcr_match_free(match);
}

TEST(a_refusal_changes_nothing)
{
    lcr_match *match = wild_match("3,0,1,4");
    const text start = save_of(match);
    assert_fails(lcr_match_roll(match, "W"), ARGUMENT);
    assert_fails(lcr_match_roll(match, "Wxd"), ARGUMENT);
    assert_fails(lcr_match_undo(match), STATE);
    assert_string_equal(save_of(match).chars, start.chars);

    assert_ok(lcr_match_roll(match, "Wdd"));
    const text waiting = describe_lcr(lcr_match_game(match));
    assert_fails(lcr_match_roll(match, NULL), STATE);
    assert_fails(lcr_match_roll(match, ""), STATE);
    for (int seat = -3; seat < 6; seat++)
        if (seat != 2 && seat != 3)
            assert_fails(lcr_match_rob(match, seat), ARGUMENT);
    assert_string_equal(describe_lcr(lcr_match_game(match)).chars, waiting.chars);
    assert_int_equal(lcr_match_usual_victim(match), 3);

    assert_ok(lcr_match_undo(match));
    assert_int_equal(lcr_match_usual_victim(match), -1);
    assert_string_equal(save_of(match).chars, start.chars);
    lcr_match_free(match);
}

TEST(undo_reaches_its_limit_and_not_before_the_match)
{
    lcr_game *game = position_of("900,0,0,0,0,0,900");
    assert_ok(lcr_game_apply_roll(game, "ddd"));
    lcr_match *match = match_of(game, 1);
    assert_ok(lcr_match_roll(match, NULL));
    assert_fails(lcr_match_undo(match), STATE);

    text oldest = {""};
    for (int rolls = 0; rolls < 2 * LCR_UNDO_ROLLS;) {
        if (lcr_game_dice_due(lcr_match_game(match)) > 0 && rolls++ == LCR_UNDO_ROLLS)
            oldest = save_of(match);
        assert_ok(lcr_match_roll(match, NULL));
    }
    for (int i = 0; i < LCR_UNDO_ROLLS; i++)
        assert_ok(lcr_match_undo(match));
    assert_fails(lcr_match_undo(match), STATE);
    assert_string_equal(save_of(match).chars, oldest.chars);
    lcr_match_free(match);
}

TEST(a_callback_generator_is_left_out_of_the_save)
{
    uint32_t face = 6;
    boardgames_rng *rng = NULL;
    lcr_game *game = table_of(2, 3);
    lcr_match *match = NULL;
    assert_ok(boardgames_rng_new_from_callback(&rng, draw_constant, &face));
    assert_ok(lcr_match_new(&match, game, rng));
    assert_fails(lcr_match_roll(match, NULL), RNG);
    assert_fails(lcr_match_undo(match), STATE);
    assert_string_equal(save_of(match).chars, save_of_model(&(model){game, rng}).chars);
    assert_ptr_equal(strstr(save_of(match).chars, "rng"), NULL);
    face = 1;
    assert_ok(lcr_match_roll(match, NULL));
    assert_string_equal(lcr_game_last_dice(lcr_match_game(match)), "CCC");
    lcr_match_free(match);
    lcr_game_free(game);
    boardgames_rng_free(rng);
}

TEST(the_released_file_loads_and_no_part_of_it_does)
{
    text file = read_data("saves/lcr-play-2.txt");
    const size_t length = strlen(file.chars);
    lcr_match *match = NULL;
    for (size_t cut = 0; cut < length - 1; cut++)
        assert_fails_and_clears(match, lcr_match_load(&match, file.chars, cut), FORMAT);
    assert_ok(lcr_match_load(&match, file.chars, length));
    assert_int_equal(lcr_match_save(match, NULL, TEXT_SIZE), length);
    assert_saves_at_any_size(lcr_match_save, match, file);
    lcr_match_free(match);

    const text padded = edited(file, "boardgames rng", "\n \nboardgames rng");
    assert_ok(lcr_match_load(&match, padded.chars, strlen(padded.chars)));
    lcr_match_free(match);
    for (char *end = file.chars; (end = strchr(end, '\n')) != NULL;)
        *end = '\r';
    assert_ok(lcr_match_load(&match, file.chars, length));
    lcr_match_free(match);
    file.chars[strlen("boardgames rng ")] = '2';
    assert_fails_and_clears(match, lcr_match_load(&match, file.chars, length), VERSION);
}

TEST(a_game_alone_gets_fresh_dice)
{
    const text file = read_data("saves/lcr-2.txt");
    text saves[2];
    for (int i = 0; i < COUNT(saves); i++) {
        lcr_match *match = NULL;
        assert_ok(lcr_match_load(&match, file.chars, strlen(file.chars)));
        saves[i] = save_of(match);
        assert_string_equal(strstr(saves[i].chars, "boardgames lcr"), file.chars);
        lcr_match_free(match);
    }
    assert_string_not_equal(saves[0].chars, saves[1].chars);
}

TEST(null_is_refused)
{
    lcr_game *game = table_of(2, 3);
    boardgames_rng *rng = seeded(1);
    lcr_match *match = NULL;
    char save[] = "x";
    assert_fails(lcr_match_new(NULL, game, rng), ARGUMENT);
    assert_fails_and_clears(match, lcr_match_new(&match, NULL, rng), ARGUMENT);
    assert_fails(lcr_match_load(NULL, "", 0), ARGUMENT);
    assert_fails_and_clears(match, lcr_match_load(&match, NULL, 0), ARGUMENT);
    assert_fails(lcr_match_roll(NULL, NULL), ARGUMENT);
    assert_fails(lcr_match_undo(NULL), ARGUMENT);
    assert_fails(lcr_match_rob(NULL, 0), ARGUMENT);
    assert_null(lcr_match_game(NULL));
    assert_int_equal(lcr_match_usual_victim(NULL), -1);
    assert_int_equal(lcr_match_chips(NULL, 0), -1);
    assert_false(lcr_match_can_rob(NULL, 0));
    assert_int_equal(lcr_match_save(NULL, save, sizeof save), 0);
    assert_string_equal(save, "");
    lcr_match_free(NULL);
    lcr_game_free(game);
    boardgames_rng_free(rng);
}

/* Plays some rolls, checks that their save loads, and frees the match. */
static text history_after_rolls(lcr_match *match)
{
    for (int roll = 0; roll < 30; roll++)
        assert_ok(lcr_match_roll(match, NULL));
    text save;
    const size_t length = lcr_match_save_history(match, save.chars, TEXT_SIZE);
    lcr_match_free(match);
    assert_ok(lcr_match_load(&match, save.chars, length));
    lcr_match_free(match);
    return save;
}

TEST(with_no_generator_every_rematch_has_its_own_dice)
{
    lcr_game *game = table_of(3, 90);
    text saves[4];
    for (int i = 0; i < COUNT(saves); i++) {
        lcr_match *match = NULL;
        if (i < 2) {
            assert_ok(lcr_match_new(&match, game, NULL));
        } else {
            match = match_of(table_of(3, 90), 1);
            assert_ok(lcr_match_set_rng(match, NULL));
        }
        saves[i] = history_after_rolls(match);
        for (int j = 0; j < i; j++)
            assert_string_not_equal(strstr(saves[i].chars, "rolls"),
                                    strstr(saves[j].chars, "rolls"));
    }
    lcr_game_free(game);
}

TEST(the_wilds_that_wait_are_counted)
{
    static const struct {
        const char *chips, *dice;
        int waiting, after_robbing_last_seat;
    } cases[] = {{"3,3,3", "LCd", 0, 0}, {"3,3,3", "WLC", 1, 0}, {"3,3,3", "WRW", 2, 1},
                 {"3,3,1", "WWd", 2, 0}, {"3,0,3", "WWd", 0, 0}, {"3,3,3", "WWW", 0, 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        lcr_match *match = match_of(with_rules(position_of(cases[i].chips), LCR_RULE_WILD), 1);
        assert_ok(lcr_match_roll(match, cases[i].dice));
        assert_int_equal(lcr_match_wilds_waiting(match), cases[i].waiting);
        lcr_match_rob(match, 2);
        assert_int_equal(lcr_match_wilds_waiting(match), cases[i].after_robbing_last_seat);
        assert_ok(lcr_match_undo(match));
        assert_int_equal(lcr_match_wilds_waiting(match), 0);
        lcr_match_free(match);
    }
    assert_int_equal(lcr_match_wilds_waiting(NULL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_and_undo_agree_with_the_calls_on_a_game),
        cmocka_unit_test(the_usual_victims_give_the_seeded_game_across_saves),
        cmocka_unit_test(a_wild_finds_the_chips_already_passed_and_robbed),
        cmocka_unit_test(a_wild_waits_in_a_game_that_appears_to_be_over),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(undo_reaches_its_limit_and_not_before_the_match),
        cmocka_unit_test(a_callback_generator_is_left_out_of_the_save),
        cmocka_unit_test(the_released_file_loads_and_no_part_of_it_does),
        cmocka_unit_test(a_game_alone_gets_fresh_dice),
        cmocka_unit_test(null_is_refused),
        cmocka_unit_test(with_no_generator_every_rematch_has_its_own_dice),
        cmocka_unit_test(the_wilds_that_wait_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
