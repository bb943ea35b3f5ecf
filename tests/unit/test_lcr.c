#include "support.h"

static lcr_game *after_rolls(const char *chips, const char *const *rolls)
{
    lcr_game *game = position_of(chips);
    for (; *rolls; rolls++)
        assert_ok(lcr_game_apply_roll(game, *rolls));
    return game;
}

#define AFTER(chips, ...) after_rolls(chips, (const char *const[]){__VA_ARGS__, NULL})

static void assert_is(lcr_game *game, const char *expected)
{
    assert_string_equal(describe_lcr(game).chars, expected);
    lcr_game_free(game);
}

static void assert_logs(lcr_game *game, const char *turn, const char *result)
{
    char line[128] = "old";
    assert_int_equal(lcr_game_format_turn(game, line, sizeof line), strlen(turn));
    assert_string_equal(line, turn);
    assert_int_equal(lcr_game_format_result(game, line, sizeof line), strlen(result));
    assert_string_equal(line, result);
    lcr_game_free(game);
}

TEST(the_winner_is_found_in_mid_round_and_keeps_the_pot_apart)
{
    assert_is(AFTER("3,3,3", "CCC", "CCC"),
              "P1=0 P2=0 P3=3 pot 6, turns 2, next 2, last 1/3/CCC, winner 2");
}

TEST(left_of_the_first_seat_is_the_last)
{
    assert_is(AFTER("3,3,3", "LLR"), "P1=0 P2=4 P3=5 pot 0, turns 1, next 1, last 0/3/LLR");
}

TEST(with_two_players_both_neighbours_are_the_opponent)
{
    assert_is(AFTER("3,3", "l.r"), "P1=1 P2=5 pot 0, turns 1, next 1, last 0/3/LdR");
}

TEST(a_chipless_player_takes_a_turn_and_can_come_back)
{
    assert_is(AFTER("0,2,1", "", "LD", "c", "d"),
              "P1=1 P2=1 P3=0 pot 1, turns 4, next 1, last 0/1/d");
}

TEST(the_log_marks_rounds_and_counts_chips)
{
    assert_logs(position_of("3,3"), "", "");
    assert_logs(AFTER("0,1,1", ""), "P1: chips 0, no roll\n", "");
    assert_logs(AFTER("5,3", "dCR"), "P1: chips 5, rolls d C R\n", "");
    assert_logs(AFTER("1,1", "d", "C"), "P2: chips 1, rolls C\nCenter pot: 1\n\n",
                "P1 won with 1 chip! The center pot has 1 chip.\n");
    assert_logs(AFTER("1,1", "L"), "P1: chips 1, rolls L\n",
                "P2 won with 2 chips! The center pot has 0 chips.\n");
}

/* Gives good dice, and fails on the last of a turn. */
static uint32_t fail_last_die(void *context, uint32_t bound)
{
    int *dice_left = context;
    return --*dice_left > 0 ? 1 : bound;
}

static void assert_failed_calls_change_nothing(lcr_game *game)
{
    const text before = describe_lcr(game);
    const int chips = lcr_game_chips(game, lcr_game_next_seat(game));
    int dice = chips < 3 ? chips : 3;
    assert_fails(lcr_game_apply_roll(game, &"CCCC"[3 - dice]), ARGUMENT);
    if (dice > 0) {
        boardgames_rng *failing = NULL;
        assert_fails(lcr_game_apply_roll(game, &"CCx"[3 - dice]), ARGUMENT);
        assert_fails(lcr_game_apply_roll(game, &"CCC"[4 - dice]), ARGUMENT);
        assert_ok(boardgames_rng_new_from_callback(&failing, fail_last_die, &dice));
        assert_fails(lcr_game_take_turn(game, failing), RNG);
        boardgames_rng_free(failing);
    }
    assert_string_equal(describe_lcr(game).chars, before.chars);
}

TEST(random_play_conserves_chips_and_ends_with_one_holder)
{
    boardgames_rng *rng = seeded(2);
    for (int trial = 0; trial < 100; trial++) {
        const int players = 2 + random_below(rng, 9);
        const int each = 1 + random_below(rng, 6);
        lcr_game *game = table_of(players, each);
        while (!lcr_game_is_over(game)) {
            assert_failed_calls_change_nothing(game);
            assert_ok(lcr_game_take_turn(game, rng));
            int chips = lcr_game_pot(game);
            int holders = 0;
            for (int seat = 0; seat < players; seat++) {
                assert_true(lcr_game_chips(game, seat) >= 0);
                chips += lcr_game_chips(game, seat);
                holders += lcr_game_chips(game, seat) > 0;
            }
            assert_int_equal(chips, players * each);
            assert_int_equal(lcr_game_is_over(game), holders == 1);
        }
        assert_true(lcr_game_chips(game, lcr_game_winner(game)) > 0);
        lcr_game_free(game);
    }
    boardgames_rng_free(rng);
}

TEST(calls_come_in_their_time)
{
    lcr_game *game = position_of("1,0");
    assert_false(lcr_game_is_over(game));
    assert_fails(lcr_game_apply_roll(game, "d"), STATE);
    assert_ok(lcr_game_set_chips(game, 1, 1));
    assert_ok(lcr_game_apply_roll(game, "C"));
    assert_fails(lcr_game_add_player(game, "Late"), STATE);
    assert_fails(lcr_game_set_chips(game, 0, 1), STATE);
    assert_fails(lcr_game_apply_roll(game, "d"), STATE);
    assert_is(game, "P1=0 P2=1 pot 1, turns 1, next 1, last 0/1/C, winner 1");
}

TEST(a_name_is_printable_utf8)
{
    static const char *const good[] = {
        "A", "A", " Mary Jane ", "Zo\xC3\xAB", "\xC2\xA0", "\xE6\x9D\x8E", "\xF4\x8F\xBF\xBF"};
    static const char *const bad[] = {"",
                                      "A\n",
                                      "A\tB",
                                      "\x7F",
                                      "\xC2\x85",
                                      "Zo\xEB",
                                      "\x80",
                                      "\xC0\xAF",
                                      "\xE0\x9F\xBF",
                                      "\xF0\x8F\xBF\xBF",
                                      "\xED\xA0\x80",
                                      "\xF4\x90\x80\x80",
                                      "\xE6\x9D",
                                      "\xFF",
                                      NULL};
    lcr_game *game = table_of(0, 0);
    for (int i = 0; i < COUNT(bad); i++)
        assert_fails(lcr_game_add_player(game, bad[i]), ARGUMENT);
    for (int i = 0; i < COUNT(good); i++) {
        assert_ok(lcr_game_add_player(game, good[i]));
        assert_string_equal(lcr_game_player_name(game, i), good[i]);
    }
    lcr_game_free(game);
}

TEST(the_limits_hold_and_names_stay_put)
{
    char name[LCR_MAX_NAME_BYTES + 2] = "";
    memset(name, 'x', sizeof name - 1);
    lcr_game *game = table_of(0, 0);
    assert_fails(lcr_game_add_player(game, name), LIMIT);
    assert_ok(lcr_game_add_player(game, name + 1));
    assert_fails(lcr_game_set_chips(game, 0, LCR_MAX_CHIPS + 1), LIMIT);

    const char *first = lcr_game_player_name(game, 0);
    for (int seat = 1; seat < LCR_MAX_PLAYERS; seat++)
        assert_ok(lcr_game_add_player(game, "P"));
    assert_fails(lcr_game_add_player(game, "P"), LIMIT);
    assert_ptr_equal(lcr_game_player_name(game, 0), first);
    lcr_game_free(game);
}

TEST(a_clone_goes_its_own_way)
{
    lcr_game *game = AFTER("1,2,0,0,0", "d");
    lcr_game *copy = NULL;
    assert_ok(lcr_game_clone(&copy, game));
    assert_ok(lcr_game_apply_roll(copy, "CC"));
    assert_is(game, "P1=1 P2=2 P3=0 P4=0 P5=0 pot 0, turns 1, next 1, last 0/1/d");
    assert_is(copy, "P1=1 P2=0 P3=0 P4=0 P5=0 pot 2, turns 2, next 2, last 1/2/CC, winner 0");
}

TEST(nonsense_is_refused)
{
    lcr_game *game = NULL;
    assert_fails(lcr_game_new(NULL), ARGUMENT);
    assert_fails_and_clears(game, lcr_game_clone(&game, NULL), ARGUMENT);
    assert_fails(lcr_game_add_player(NULL, "A"), ARGUMENT);
    assert_fails(lcr_game_apply_roll(NULL, ""), ARGUMENT);
    assert_is(NULL, "pot -1, turns 0, next -1, winner -1");
    assert_is(table_of(0, 0), "pot 0, turns 0, next -1");
    assert_logs(NULL, "", "");

    game = table_of(2, 3);
    assert_fails(lcr_game_take_turn(game, NULL), ARGUMENT);
    assert_fails(lcr_game_apply_roll(game, NULL), ARGUMENT);
    assert_fails(lcr_game_set_chips(game, 0, -1), ARGUMENT);
    assert_int_equal(lcr_game_last_seat(game), -1);
    assert_int_equal(lcr_game_last_chips_before(game), -1);
    for (int seat = -1; seat <= 2; seat += 3) {
        assert_fails(lcr_game_set_chips(game, seat, 1), ARGUMENT);
        assert_int_equal(lcr_game_chips(game, seat), -1);
        assert_null(lcr_game_player_name(game, seat));
    }
    lcr_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winner_is_found_in_mid_round_and_keeps_the_pot_apart),
        cmocka_unit_test(left_of_the_first_seat_is_the_last),
        cmocka_unit_test(with_two_players_both_neighbours_are_the_opponent),
        cmocka_unit_test(a_chipless_player_takes_a_turn_and_can_come_back),
        cmocka_unit_test(the_log_marks_rounds_and_counts_chips),
        cmocka_unit_test(random_play_conserves_chips_and_ends_with_one_holder),
        cmocka_unit_test(calls_come_in_their_time),
        cmocka_unit_test(a_name_is_printable_utf8),
        cmocka_unit_test(the_limits_hold_and_names_stay_put),
        cmocka_unit_test(a_clone_goes_its_own_way),
        cmocka_unit_test(nonsense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
