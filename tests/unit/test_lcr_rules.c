/* The rules to opt into, and what a front end needs: rolling, transfers and undo. */
#include "support.h"

enum { CLOCKWISE = LCR_RULE_CLOCKWISE, WILD = LCR_RULE_WILD, DOT_OUT = LCR_RULE_DOT_OUT };

static lcr_game *played(unsigned rules, const char *chips, const char *const *rolls)
{
    lcr_game *game = with_rules(position_of(chips), rules);
    for (; *rolls; rolls++)
        assert_ok(lcr_game_apply_roll(game, *rolls));
    return game;
}

#define PLAYED(rules, chips, ...) played(rules, chips, (const char *const[]){__VA_ARGS__, NULL})

/* The last turn's transfers, as "FROM>TO:CHIPS". Frees the game. */
static void assert_moved(lcr_game *game, const char *expected, int winner)
{
    assert_string_equal(describe_transfers(game).chars, expected);
    assert_int_equal(lcr_game_winner(game), winner);
    lcr_game_free(game);
}

TEST(clockwise_swaps_left_and_right)
{
    assert_moved(PLAYED(0, "3,3,3", "LCR"), "0>2:1 0>pot:1 0>1:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(CLOCKWISE, "3,3,3", "LCR"), "0>1:1 0>pot:1 0>2:1 ", LCR_NO_WINNER);
}

TEST(a_wild_robs_the_richest_at_that_moment_and_the_first_of_equals)
{
    assert_moved(PLAYED(WILD, "3,2,5,3", "WwD"), "2>0:1 2>0:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(WILD, "3,3,3,3", "ddd", "WWd"), "2>1:1 3>1:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(WILD, "3,3,3,3", "WLd"), "0>3:1 3>0:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(WILD | CLOCKWISE, "1,2,2", "W"), "1>0:1 ", LCR_NO_WINNER);
}

TEST(a_wild_can_win_and_can_find_nobody_to_rob)
{
    assert_moved(PLAYED(WILD, "2,0,1", "WW"), "2>0:1 ", 0);
}

TEST(three_wilds_take_the_pot_and_play_goes_on)
{
    assert_moved(PLAYED(WILD, "3,3", "CCd", "WWW"), "pot>1:2 ", LCR_NO_WINNER);
    assert_moved(PLAYED(WILD, "3,3", "WWW"), "", LCR_NO_WINNER);
}

TEST(the_victims_can_be_chosen)
{
    lcr_game *game = with_rules(position_of("3,1,5,0"), WILD);
    assert_ok(lcr_game_apply_wild_roll(game, "WWd", (const int[]){1}, 1));
    assert_string_equal(describe_transfers(game).chars, "1>0:1 2>0:1 ");
    assert_ok(lcr_game_undo(game));
    assert_ok(lcr_game_apply_wild_roll(game, "WWL", (const int[]){3, 1}, 2));
    assert_moved(game, "0>3:1 3>0:1 1>0:1 ", LCR_NO_WINNER);
}

TEST(a_bad_victim_changes_nothing)
{
    static const struct {
        const char *dice;
        int seats[3];
        int count;
    } cases[] = {{"WCd", {0}, 1},    {"WCd", {3}, 1},       {"WCd", {4}, 1},  {"WCd", {-2}, 1},
                 {"WWC", {1, 1}, 2}, {"WRd", {2, 2}, 2},    {"WWW", {2}, 1},  {"CCC", {2}, 1},
                 {"WWd", {2}, -1},   {"WWd", {2, 2, 2}, 3}, {"WWdd", {2}, 1}, {"WX.", {2}, 1}};
    lcr_game *game = PLAYED(WILD, "4,1,5,0", "Cdd", "d", "ddd", "");
    const text before = describe_lcr(game);
    for (int i = 0; i < COUNT(cases); i++) {
        assert_fails(lcr_game_apply_wild_roll(game, cases[i].dice, cases[i].seats, cases[i].count),
                     ARGUMENT);
        assert_string_equal(describe_lcr(game).chars, before.chars);
    }
    assert_fails(lcr_game_apply_wild_roll(game, "Wdd", NULL, 1), ARGUMENT);
    lcr_game_free(game);

    game = with_rules(position_of("1,1"), CLOCKWISE | DOT_OUT);
    assert_fails(lcr_game_apply_roll(game, "W"), ARGUMENT);
    lcr_game_free(game);
}

TEST(a_draw_of_three_is_the_wild)
{
    lcr_game *game = with_rules(position_of("2,1"), WILD);
    for (uint32_t face = 0; face <= 6; face++) {
        boardgames_rng *rng = NULL;
        char dice[LCR_MAX_DICE + 1] = "old";
        assert_ok(boardgames_rng_new_from_callback(&rng, draw_constant, &face));
        assert_int_equal(lcr_game_roll_dice(game, rng, dice, sizeof dice),
                         face < 6 ? BOARDGAMES_OK : BOARDGAMES_ERR_RNG);
        assert_string_equal(dice,
                            ((const char *[]){"LL", "CC", "RR", "WW", "dd", "dd", "old"})[face]);
        boardgames_rng_free(rng);
    }
    lcr_game_free(game);
}

TEST(dot_out_is_won_by_starting_alone_and_keeping_every_chip)
{
    assert_moved(PLAYED(DOT_OUT, "1,2", "C"), "0>pot:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(DOT_OUT, "0,2", ""), "", LCR_NO_WINNER);
    assert_moved(PLAYED(DOT_OUT, "1,2", "C", "dC"), "1>pot:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(DOT_OUT, "1,2", "C", "dd"), "", 1);
    assert_moved(PLAYED(DOT_OUT | WILD, "1,1", "W"), "1>0:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(DOT_OUT | WILD, "2,0", "LW"), "0>1:1 1>0:1 ", LCR_NO_WINNER);
    assert_moved(PLAYED(DOT_OUT | WILD, "1,3", "C", "WWW"), "pot>1:1 ", 1);
}

TEST(dot_out_deals_again_when_nobody_has_chips)
{
    lcr_game *game = PLAYED(DOT_OUT, "0,2,0", "", "CC");
    assert_int_equal(lcr_game_pot(game), 2);
    assert_int_equal(lcr_game_next_seat(game), 2);
    assert_moved(game, "1>pot:1 1>pot:1 bank>0:3 bank>1:3 bank>2:3 ", LCR_NO_WINNER);
}

TEST(dot_out_needs_two_players_and_one_holder)
{
    static const char *const positions[] = {"3", "0,0", "0,1", "2,0"};
    for (int i = 0; i < COUNT(positions); i++) {
        lcr_game *game = position_of(positions[i]);
        assert_int_equal(lcr_game_dice_due(game), -1);
        assert_int_equal(lcr_game_dice_due(with_rules(game, DOT_OUT)),
                         ((const int[]){-1, -1, 0, 2})[i]);
        lcr_game_free(game);
    }
}

static void assert_logs(lcr_game *game, const char *expected)
{
    text line;
    lcr_game_format_turn(game, line.chars, TEXT_SIZE);
    assert_string_equal(line.chars, expected);
    lcr_game_free(game);
}

TEST(the_log_tells_what_the_dice_do_not)
{
    assert_logs(PLAYED(WILD, "3,3,3", "WRW"),
                "P1: chips 3, rolls W R W, takes 1 from P2, takes 1 from P2\n");
    assert_logs(PLAYED(WILD, "3,3,3", "CCd", "WWW"),
                "P2: chips 3, rolls W W W, takes 2 from the pot\n");
    assert_logs(PLAYED(DOT_OUT, "1,0", "C"), "P1: chips 1, rolls C, everyone takes 3\n");
}

TEST(the_limits_of_wild_hold_in_any_order)
{
    lcr_game *game = table_of(LCR_WILD_MAX_PLAYERS + 1, 1);
    assert_fails(lcr_game_set_rules(game, WILD), LIMIT);
    lcr_game_free(game);
    game = with_rules(table_of(LCR_WILD_MAX_PLAYERS, 1), WILD);
    assert_fails(lcr_game_add_player(game, "Late"), LIMIT);
    lcr_game_free(game);

    game = with_rules(position_of("150,151"), DOT_OUT);
    assert_fails(lcr_game_set_rules(game, WILD), LIMIT);
    assert_int_equal(lcr_game_rules(game), DOT_OUT);
    assert_ok(lcr_game_set_chips(game, 1, 148));
    assert_fails(lcr_game_add_player(with_rules(game, WILD), "Late"), LIMIT);
    assert_fails(lcr_game_set_chips(game, 1, 151), LIMIT);
    assert_string_equal(describe_lcr(game).chars, "P1=150 P2=148 pot 0, turns 0, next 0");
    assert_ok(lcr_game_set_chips(game, 1, 150));
    lcr_game_free(game);
}

static void assert_chips_follow_the_transfers(const lcr_game *before, const lcr_game *after)
{
    const int players = lcr_game_player_count(after);
    int change[16 - LCR_BANK] = {0};
    int *of_seat = change - LCR_BANK;
    int from = 0;
    int to = 0;
    for (int i = 0, chips; (chips = lcr_game_last_transfer(after, i, &from, &to)) != -1; i++) {
        assert_true(chips > 0 && from != to);
        of_seat[from] -= chips;
        of_seat[to] += chips;
    }
    int holders = 0;
    for (int seat = 0; seat < players; seat++) {
        const int chips = lcr_game_chips(after, seat);
        assert_true(chips >= 0 && chips == lcr_game_chips(before, seat) + of_seat[seat]);
        holders += chips > 0;
    }
    assert_int_equal(lcr_game_pot(after), lcr_game_pot(before) + of_seat[LCR_POT]);
    assert_true(holders > 0);
    if (lcr_game_is_over(after))
        assert_true(holders == 1 && lcr_game_chips(after, lcr_game_winner(after)) > 0);
    if (!(lcr_game_rules(after) & DOT_OUT))
        assert_true(of_seat[LCR_BANK] == 0 && lcr_game_is_over(after) == (holders == 1));
}

static lcr_game *reloaded(const lcr_game *game)
{
    text save;
    lcr_game *loaded = NULL;
    assert_ok(lcr_game_load(&loaded, save.chars, lcr_game_save(game, save.chars, TEXT_SIZE)));
    assert_memory_equal(save.chars, lcr_game_rules(game) ? "boardgames lcr 2" : "boardgames lcr 1",
                        16);
    assert_int_equal(lcr_game_rules(loaded), lcr_game_rules(game));
    assert_same_game(loaded, game);
    return loaded;
}

/* Plays a whole turn on the game, and the same turn in steps on a loaded copy. */
static void play_a_turn_every_way(lcr_game *game, boardgames_rng *rng, boardgames_rng *whims)
{
    lcr_game *copy = reloaded(game);
    boardgames_rng *wound_back = NULL;
    assert_ok(boardgames_rng_clone(&wound_back, rng));
    assert_ok(lcr_game_take_turn(game, rng));
    assert_chips_follow_the_transfers(copy, game);

    char dice[LCR_MAX_DICE + 1];
    assert_ok(lcr_game_roll_dice(copy, wound_back, dice, sizeof dice));
    assert_int_equal(strlen(dice), lcr_game_dice_due(copy));
    assert_ok(lcr_game_apply_roll(copy, dice));
    assert_same_game(copy, game);

    assert_ok(lcr_game_undo(copy));
    assert_ok(lcr_game_undo(game));
    assert_same_game(copy, game);
    const int players = lcr_game_player_count(game);
    const int victims[] = {random_below(whims, players), random_below(whims, players)};
    if (lcr_game_apply_wild_roll(game, dice, victims, random_below(whims, 3)) != BOARDGAMES_OK) {
        assert_same_game(copy, game);
        assert_ok(lcr_game_apply_roll(game, dice));
    }
    assert_chips_follow_the_transfers(copy, game);
    boardgames_rng_free(wound_back);
    lcr_game_free(copy);
}

TEST(random_play_survives_undo_and_a_save_at_every_turn_under_all_rules)
{
    boardgames_rng *rng = seeded(4);
    boardgames_rng *whims = seeded(5);
    for (unsigned trial = 0; trial < 8 * 40; trial++) {
        const int players = 2 + random_below(whims, 7);
        lcr_game *game = with_rules(table_of(players, 1 + random_below(whims, 5)), trial % 8);
        while (!lcr_game_is_over(game))
            play_a_turn_every_way(game, rng, whims);
        lcr_game_free(reloaded(game));
        assert_int_equal(lcr_game_dice_due(game), -1);
        assert_fails(lcr_game_take_turn(game, rng), STATE);
        lcr_game_free(game);
    }
    boardgames_rng_free(rng);
    boardgames_rng_free(whims);
}

/* Undoes all that a clone can, checking each step against the saves. Returns the rolls undone. */
static int undo_all(const lcr_game *game, const text *saves)
{
    lcr_game *copy = NULL;
    assert_ok(lcr_game_clone(&copy, game));
    int rolls = 0;
    for (;;) {
        text save;
        lcr_game_save(copy, save.chars, TEXT_SIZE);
        assert_string_equal(save.chars, saves[lcr_game_turn_count(copy)].chars);
        const char *dice = lcr_game_last_dice(copy);
        const bool had_dice = dice && *dice;
        if (lcr_game_undo(copy) != BOARDGAMES_OK)
            break;
        rolls += had_dice;
    }
    assert_fails(lcr_game_undo(copy), STATE);
    lcr_game_free(copy);
    return rolls;
}

TEST(undo_reaches_a_hundred_rolls_back_however_many_seats_are_empty)
{
    static text saves[900];
    for (unsigned rules = 0; rules < 8; rules++) {
        boardgames_rng *rng = seeded(rules);
        lcr_game *game = with_rules(position_of("140,0,0,0,0,140,0,0,0,0"), rules);
        int rolls = 0;
        for (int turn = 0; turn < COUNT(saves); turn++) {
            lcr_game_save(game, saves[turn].chars, TEXT_SIZE);
            if (turn % 31 == 0)
                assert_true(undo_all(game, saves) >= (rolls < 100 ? rolls : 100));
            rolls += lcr_game_dice_due(game) > 0;
            assert_ok(lcr_game_take_turn(game, rng));
        }
        assert_true(rolls > 2 * LCR_UNDO_ROLLS);
        lcr_game_free(game);
        boardgames_rng_free(rng);
    }
}

TEST(undo_stops_at_a_load_and_reopens_the_set_up)
{
    lcr_game *game = PLAYED(WILD, "3,3", "CCC");
    lcr_game *loaded = reloaded(game);
    assert_fails(lcr_game_undo(loaded), STATE);
    lcr_game_free(loaded);

    assert_fails(lcr_game_set_rules(game, 0), STATE);
    assert_ok(lcr_game_undo(game));
    assert_ok(lcr_game_add_player(with_rules(game, 0), "P3"));
    assert_string_equal(describe_lcr(game).chars, "P1=3 P2=3 P3=3 pot 0, turns 0, next 0");
    lcr_game_free(game);
}

TEST(nonsense_is_refused)
{
    lcr_game *game = table_of(2, 3);
    boardgames_rng *rng = seeded(1);
    char dice[LCR_MAX_DICE + 1];
    int place = 7;
    assert_fails(lcr_game_set_rules(game, 8), ARGUMENT);
    assert_fails(lcr_game_set_rules(NULL, 0), ARGUMENT);
    assert_int_equal(lcr_game_rules(NULL), 0);
    assert_int_equal(lcr_game_dice_due(NULL), -1);
    assert_fails(lcr_game_undo(NULL), ARGUMENT);
    assert_fails(lcr_game_roll_dice(NULL, rng, dice, sizeof dice), ARGUMENT);
    assert_fails(lcr_game_roll_dice(game, NULL, dice, sizeof dice), ARGUMENT);
    assert_fails(lcr_game_roll_dice(game, rng, NULL, sizeof dice), ARGUMENT);
    assert_fails(lcr_game_roll_dice(game, rng, dice, LCR_MAX_DICE), ARGUMENT);
    assert_int_equal(lcr_game_last_transfer(game, 0, &place, &place), -1);
    assert_ok(lcr_game_apply_roll(game, "Ldd"));
    assert_int_equal(lcr_game_last_transfer(NULL, 0, &place, &place), -1);
    assert_int_equal(lcr_game_last_transfer(game, -1, &place, &place), -1);
    assert_int_equal(lcr_game_last_transfer(game, 1, &place, &place), -1);
    assert_int_equal(lcr_game_last_transfer(game, 0, NULL, &place), -1);
    assert_int_equal(lcr_game_last_transfer(game, 0, &place, NULL), -1);
    assert_int_equal(place, 7);
    lcr_game_free(game);
    boardgames_rng_free(rng);
    assert_fails_and_clears(rng, boardgames_rng_clone(&rng, NULL), ARGUMENT);
    assert_fails(boardgames_rng_clone(NULL, NULL), ARGUMENT);
}

TEST(rules_and_faces_are_looked_up)
{
    assert_string_equal(lcr_rule_name(LCR_RULE_DOT_OUT), "dot-out");
    assert_null(lcr_rule_name(0));
    assert_null(lcr_rule_name(LCR_RULE_WILD | LCR_RULE_CLOCKWISE));

    static const char letters[] = "LcRwD.x ";
    static const int standard[] = {0, 1, 2, -1, 3, 3, -1, -1, -1};
    static const int wild[] = {0, 1, 2, 3, 4, 4, -1, -1, -1};
    for (int i = 0; i < COUNT(letters); i++) {
        assert_int_equal(lcr_face_of(letters[i], 0), standard[i]);
        assert_int_equal(lcr_face_of(letters[i], LCR_RULE_WILD), wild[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clockwise_swaps_left_and_right),
        cmocka_unit_test(a_wild_robs_the_richest_at_that_moment_and_the_first_of_equals),
        cmocka_unit_test(a_wild_can_win_and_can_find_nobody_to_rob),
        cmocka_unit_test(three_wilds_take_the_pot_and_play_goes_on),
        cmocka_unit_test(the_victims_can_be_chosen),
        cmocka_unit_test(a_bad_victim_changes_nothing),
        cmocka_unit_test(a_draw_of_three_is_the_wild),
        cmocka_unit_test(dot_out_is_won_by_starting_alone_and_keeping_every_chip),
        cmocka_unit_test(dot_out_deals_again_when_nobody_has_chips),
        cmocka_unit_test(dot_out_needs_two_players_and_one_holder),
        cmocka_unit_test(the_log_tells_what_the_dice_do_not),
        cmocka_unit_test(the_limits_of_wild_hold_in_any_order),
        cmocka_unit_test(random_play_survives_undo_and_a_save_at_every_turn_under_all_rules),
        cmocka_unit_test(undo_reaches_a_hundred_rolls_back_however_many_seats_are_empty),
        cmocka_unit_test(undo_stops_at_a_load_and_reopens_the_set_up),
        cmocka_unit_test(nonsense_is_refused),
        cmocka_unit_test(rules_and_faces_are_looked_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
