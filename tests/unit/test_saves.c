#include "support.h"

typedef enum kind { LCR, MANCALA, LCR_RULES, RNG, KINDS } kind;

static const char *const frozen[KINDS] = {"saves/lcr-1.txt", "saves/mancala-1.txt",
                                          "saves/lcr-2.txt", "saves/rng-1.txt"};

/* Loads from a copy with nothing after it, and on success saves again into `again`. */
static boardgames_status reload(kind of, const char *save, size_t length, text *again)
{
    char *exact = malloc(length + (length == 0));
    memcpy(exact, save, length);
    mancala_game *board = NULL;
    lcr_game *game = NULL;
    boardgames_rng *rng = NULL;
    const boardgames_status status = of == MANCALA ? mancala_load(&board, exact, length)
                                     : of == RNG   ? boardgames_rng_load(&rng, exact, length)
                                                   : lcr_game_load(&game, exact, length);
    free(exact);
    const size_t saved = of == MANCALA ? mancala_save(board, again->chars, TEXT_SIZE)
                         : of == RNG   ? boardgames_rng_save(rng, again->chars, TEXT_SIZE)
                                       : lcr_game_save(game, again->chars, TEXT_SIZE);
    assert_int_equal(saved > 0, status == BOARDGAMES_OK);
    mancala_free(board);
    lcr_game_free(game);
    boardgames_rng_free(rng);
    return status;
}

static boardgames_status load_edited(kind of, const char *old, const char *replacement)
{
    text save = edited(read_data(frozen[of]), old, replacement);
    return reload(of, save.chars, strlen(save.chars), &save);
}

/* Version 2 if the body starts with rules. */
static boardgames_status load_lcr(const char *body)
{
    text save;
    const int length = snprintf(save.chars, TEXT_SIZE, "boardgames lcr %d\n%s\nend\n",
                                body[0] == 'r' ? 2 : 1, body);
    return reload(LCR, save.chars, (size_t)length, &save);
}

TEST(version_1_files_still_load)
{
    mancala_game *board = NULL;
    text save = read_data(frozen[MANCALA]);
    assert_ok(mancala_load(&board, save.chars, strlen(save.chars)));
    assert_string_equal(describe_mancala(board).chars, "4,5,1 goal 5, last 7/2, moves 1 0 2");
    mancala_free(board);

    lcr_game *game = NULL;
    save = read_data(frozen[LCR]);
    assert_ok(lcr_game_load(&game, save.chars, strlen(save.chars)));
    assert_string_equal(describe_lcr(game).chars,
                        "Bill=1 Mary Jane=2 Zo\xC3\xAB=4 pot 2, turns 2, next 2, last 1/4/RdC");
    lcr_game_free(game);

    /* Seed 42 after four draws: see rng-draws.tsv. */
    boardgames_rng *rng = NULL;
    save = read_data(frozen[RNG]);
    assert_ok(boardgames_rng_load(&rng, save.chars, strlen(save.chars)));
    assert_int_equal(random_below(rng, 1000), 793);
    assert_int_equal(random_below(rng, 1000), 588);
    boardgames_rng_free(rng);
}

TEST(a_version_2_file_still_loads)
{
    lcr_game *game = NULL;
    const text save = read_data(frozen[LCR_RULES]);
    assert_ok(lcr_game_load(&game, save.chars, strlen(save.chars)));
    assert_int_equal(lcr_game_rules(game), LCR_RULE_CLOCKWISE | LCR_RULE_WILD | LCR_RULE_DOT_OUT);
    assert_string_equal(describe_lcr(game).chars,
                        "Bill=2 Mary Jane=2 Zo\xC3\xAB=4 pot 1, turns 2, next 2, last 1/3/LWL");
    assert_string_equal(describe_transfers(game).chars, "1>2:1 1>2:1 0>1:1 ");
    lcr_game_free(game);
}

TEST(what_editors_do_to_a_save_is_harmless)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \t\n\n "};
    for (kind of = LCR; of < KINDS; of++) {
        const text save = read_data(frozen[of]);
        for (int i = 0; i < COUNT(line_ends); i++) {
            text copy;
            char *end = copy.chars + sprintf(copy.chars, "\xEF\xBB\xBF%s", line_ends[i]);
            for (const char *next = save.chars; *next; next++)
                end += *next == '\n' ? sprintf(end, "%s", line_ends[i]) : sprintf(end, "%c", *next);
            end += sprintf(end, "%s %s", line_ends[i], line_ends[i]);
            assert_ok(reload(of, copy.chars, (size_t)(end - copy.chars), &copy));
            assert_string_equal(copy.chars, save.chars);
        }
    }
}

TEST(a_save_that_is_cut_off_or_of_another_kind_is_refused)
{
    text again;
    for (kind of = MANCALA; of < KINDS; of++) {
        const text save = read_data(frozen[of]);
        const size_t whole = strlen(save.chars);
        for (size_t length = 0; length < whole - 1; length++)
            assert_fails(reload(of, save.chars, length, &again), FORMAT);
        assert_ok(reload(of, save.chars, whole - 1, &again));
        assert_fails(reload((of + 1) % KINDS, save.chars, whole, &again), FORMAT);
        assert_fails(load_edited(of, "end\n", "end\nmore\n"), FORMAT);
        assert_fails(load_edited(of, "end\n", "ending\n"), FORMAT);
    }
}

TEST(a_later_format_is_told_from_damage)
{
    for (kind of = MANCALA; of < KINDS; of++) {
        const char *version = of == LCR_RULES ? " 2\n" : " 1\n";
        const char *later = of == MANCALA || of == RNG ? " 2 with more to it\n" : " 3 and more\n";
        assert_fails(load_edited(of, version, later), VERSION);
        assert_fails(load_edited(of, version, " 0\n"), FORMAT);
    }
}

TEST(an_impossible_mancala_game_is_refused)
{
    static const char *const edits[][2] = {
        {"11 0 4", "11 0"},           {"11 0 4", "11 0 4 1"},
        {"11 0 4", "11 -1 4"},        {"11 0 4", "0 0 0"},
        {"11 0 4", "4294967297 0 4"}, {"\n3\n", "\n4\n"},
        {"\n3\n", "\n0\n"},           {"moves 3", "moves 2"},
        {"moves 3", "moves 4"},       {"moves 3", "moves 18446744073709551619"},
        {"buckets 3", "buckets 0"}};
    for (int i = 0; i < COUNT(edits); i++)
        assert_fails(load_edited(MANCALA, edits[i][0], edits[i][1]), FORMAT);
    assert_fails(load_edited(MANCALA, "buckets 3", "buckets 1001"), LIMIT);
    assert_fails(load_edited(MANCALA, "11 0 4", "1000000 0 4"), LIMIT);
    assert_fails(load_edited(MANCALA, "moves 3", "moves 10000001"), LIMIT);
}

TEST(an_impossible_lcr_game_is_refused)
{
    static const char *const edits[][2] = {{"players 3", "players 2"},
                                           {"players 3", "players 4"},
                                           {"1 \"B", "2999 \"B"},
                                           {"\"Bill", "Bill"},
                                           {"Bill\"", "Bill"},
                                           {"Bill\"", ""},
                                           {"Bill", ""},
                                           {"Bill", "B\x01ll"},
                                           {"4 \"Z", "0 \"Z"},
                                           {"pot 2", "pot 0"},
                                           {"pot 2", "pot 9"},
                                           {"turns 2", "turns 3"},
                                           {"turns 2", "turns 0"},
                                           {"last 4", "last 5"},
                                           {"RdC", "RC"},
                                           {"RdC", "RdCd"},
                                           {"RdC", "RxC"},
                                           {"last 4 RdC\n", ""}};
    for (int i = 0; i < COUNT(edits); i++)
        assert_fails(load_edited(LCR, edits[i][0], edits[i][1]), FORMAT);
    assert_fails(load_edited(LCR, "players 3", "players 1000001"), LIMIT);
    char name[LCR_MAX_NAME_BYTES + 2] = "";
    memset(name, 'x', sizeof name - 1);
    assert_fails(load_edited(LCR, "Bill", name), LIMIT);
    assert_ok(load_edited(LCR, "Bill", name + 1));

    assert_fails(load_lcr("players 2\n3 \"A\"\n3 \"B\"\npot 1\nturns 0"), FORMAT);
    assert_fails(load_lcr("players 2\n1001 \"A\"\n3 \"B\"\npot 0\nturns 0"), FORMAT);
    assert_fails(load_lcr("players 0\npot 0\nturns 1\nlast 0"), FORMAT);
    assert_fails(load_lcr("players 2\n0 \"A\"\n3 \"B\"\npot 0\nturns 1\nlast 0"), FORMAT);
    assert_fails(load_lcr("players 2\n0 \"A\"\n0 \"B\"\npot 1\nturns 1\nlast 1 C"), FORMAT);
}

#define TWO(first, second) "players 2\n" #first " \"A\"\n" #second " \"B\"\n"

TEST(an_impossible_game_with_rules_is_refused)
{
    static const char *const edits[][2] = {{"lcr 2", "lcr 1"},
                                           {"rules clockwise wild dot-out\n", ""},
                                           {" wild", ""},
                                           {"wild", "wilder"},
                                           {"dot-out", "dot-out fast"},
                                           {"robbed 1\n", ""},
                                           {"robbed 1", "robbed 0"},
                                           {"robbed 1", "robbed 2"},
                                           {"robbed 1", "robbed 4"},
                                           {"robbed 1", "robbed 1\nrobbed 1"},
                                           {"robbed 1", "took-pot 1"},
                                           {"robbed 1", "robbed 1\nrefilled"},
                                           {"LWL", "LdL"}};
    for (int i = 0; i < COUNT(edits); i++)
        assert_fails(load_edited(LCR_RULES, edits[i][0], edits[i][1]), FORMAT);
    assert_fails(load_edited(LCR, "RdC", "RWC"), FORMAT);
    assert_fails(load_edited(LCR_RULES, "players 3", "players 101"), LIMIT);
    assert_fails(load_edited(LCR_RULES, "2 \"B", "294 \"B"), LIMIT);
    assert_ok(load_edited(LCR_RULES, "2 \"B", "293 \"B"));

    assert_ok(load_lcr("rules wild\n" TWO(5, 1) "pot 0\nturns 3\nlast 3 WWW\ntook-pot 2"));
    assert_fails(load_lcr("rules wild\n" TWO(5, 1) "pot 1\nturns 3\nlast 3 WWW\ntook-pot 2"),
                 FORMAT);
    assert_fails(load_lcr("rules wild\n" TWO(5, 1) "pot 1\nturns 3\nlast 5 WWW"), FORMAT);
    assert_fails(load_lcr("rules wild\n" TWO(3, 3) "pot 300\nturns 201\nlast 3 ddd"), LIMIT);
    assert_ok(load_lcr("rules wild dot-out\n" TWO(3, 3) "pot 300\nturns 201\nlast 3 ddd"));
    assert_ok(load_lcr("rules dot-out\n" TWO(3, 3) "pot 2\nturns 3\nlast 1 C\nrefilled"));
    assert_fails(load_lcr("rules wild\n" TWO(3, 3) "pot 2\nturns 3\nlast 1 C\nrefilled"), FORMAT);
    assert_fails(load_lcr("rules dot-out\n" TWO(0, 0) "pot 2\nturns 3\nlast 1 C"), FORMAT);
    assert_fails(load_lcr("rules dot-out\n" TWO(1000, 1001) "pot 0\nturns 3\nlast 1000 ddd"),
                 FORMAT);
}

TEST(new_chips_cannot_overflow_the_pot)
{
    const char rich[] =
        "boardgames lcr 2\nrules dot-out\n" TWO(1, 0) "pot 1999999994\n"
                                                      "turns 1000000000\nlast 0\nend\n";
    lcr_game *game = NULL;
    assert_ok(lcr_game_load(&game, rich, strlen(rich)));
    const text before = describe_lcr(game);
    assert_fails(lcr_game_apply_roll(game, "C"), LIMIT);
    assert_string_equal(describe_lcr(game).chars, before.chars);
    lcr_game_free(game);
}

TEST(unusual_lcr_games_load)
{
    assert_ok(load_lcr("players 0\npot 0\nturns 0"));
    assert_ok(load_lcr("players 2\n997 \"A\"\n1003 \"B\"\npot 0\nturns 1\nlast 1000 RRL"));
    assert_ok(load_lcr("players 2\n3 \"end\"\n3 \" \"Bo\" \"\npot 0\nturns 0"));

    const char endless[] = "boardgames lcr 1\nplayers 2\n1 \"A\"\n1 \"B\"\npot 0\nturns "
                           "18446744073709551615\nlast 1 d\nend\n";
    lcr_game *game = NULL;
    assert_ok(lcr_game_load(&game, endless, strlen(endless)));
    assert_fails(lcr_game_apply_roll(game, "d"), LIMIT);
    lcr_game_free(game);
}

TEST(a_generator_stuck_at_zero_is_refused)
{
    text save = {"boardgames rng 1\nstate 0\nstate 0\nstate 0\nstate 0\nend\n"};
    assert_fails(reload(RNG, save.chars, strlen(save.chars), &save), FORMAT);
}

TEST(a_game_saved_with_its_generator_on_every_turn_plays_on_identically)
{
    for (int seed = 0; seed < 40; seed++) {
        lcr_game *straight = table_of(2 + seed % 5, 3);
        lcr_game *resumed = table_of(2 + seed % 5, 3);
        boardgames_rng *straight_rng = seeded((uint64_t)seed);
        boardgames_rng *resumed_rng = seeded((uint64_t)seed);
        for (boardgames_status status = BOARDGAMES_OK; status == BOARDGAMES_OK;) {
            text save;
            size_t length = lcr_game_save(resumed, save.chars, TEXT_SIZE);
            lcr_game_free(resumed);
            assert_ok(lcr_game_load(&resumed, save.chars, length));
            length = boardgames_rng_save(resumed_rng, save.chars, TEXT_SIZE);
            boardgames_rng_free(resumed_rng);
            assert_ok(boardgames_rng_load(&resumed_rng, save.chars, length));

            assert_string_equal(describe_lcr(resumed).chars, describe_lcr(straight).chars);
            status = lcr_game_take_turn(straight, straight_rng);
            assert_int_equal(lcr_game_take_turn(resumed, resumed_rng), status);
        }
        lcr_game_free(straight);
        lcr_game_free(resumed);
        boardgames_rng_free(straight_rng);
        boardgames_rng_free(resumed_rng);
    }
}

TEST(a_loaded_mancala_game_can_be_undone_to_its_start)
{
    boardgames_rng *rng = seeded(3);
    for (int trial = 0; trial < 50; trial++) {
        mancala_game *game = NULL;
        mancala_game *loaded = NULL;
        const int buckets = 1 + random_below(rng, 12);
        assert_ok(mancala_new(&game, buckets, random_below(rng, 60), rng));
        for (int i = 0; i < trial && !mancala_is_over(game); i++)
            assert_ok(mancala_move(game, random_below(rng, buckets)));
        text save;
        assert_ok(mancala_load(&loaded, save.chars, mancala_save(game, save.chars, TEXT_SIZE)));
        do
            assert_string_equal(describe_mancala(loaded).chars, describe_mancala(game).chars);
        while (mancala_undo(game) == BOARDGAMES_OK && mancala_undo(loaded) == BOARDGAMES_OK);
        assert_int_equal(mancala_move_count(game), 0);
        mancala_free(game);
        mancala_free(loaded);
    }
    boardgames_rng_free(rng);
}

TEST(loaders_refuse_null)
{
    mancala_game *board = NULL;
    lcr_game *game = NULL;
    boardgames_rng *rng = NULL;
    assert_fails_and_clears(board, mancala_load(&board, NULL, 1), ARGUMENT);
    assert_fails_and_clears(game, lcr_game_load(&game, NULL, 1), ARGUMENT);
    assert_fails_and_clears(rng, boardgames_rng_load(&rng, NULL, 1), ARGUMENT);
    assert_fails(mancala_load(NULL, "", 0), ARGUMENT);
    assert_fails(lcr_game_load(NULL, "", 0), ARGUMENT);
    assert_fails(boardgames_rng_load(NULL, "", 0), ARGUMENT);
}

TEST(new_chips_may_reach_the_limit)
{
    const char rich[] =
        "boardgames lcr 2\nrules dot-out\n" TWO(1, 0) "pot 1999999993\n"
                                                      "turns 1000000000\nlast 0\nend\n";
    lcr_game *game = NULL;
    assert_ok(lcr_game_load(&game, rich, strlen(rich)));
    assert_ok(lcr_game_apply_roll(game, "C"));
    assert_int_equal(lcr_game_pot(game) + lcr_game_chips(game, 0) + lcr_game_chips(game, 1),
                     2000000000);
    lcr_game_free(game);
}

#define LATE_GAME(first, second, pot)                                          \
    "rules dot-out\nplayers 2\n" #first " \"A\"\n" #second " \"B\"\npot " #pot \
    "\nturns 4000000000\nlast " #second " ddd"

TEST(the_limit_on_chips_is_for_all_of_them_together)
{
    assert_ok(load_lcr(LATE_GAME(999999999, 1000000000, 1)));
    assert_fails(load_lcr(LATE_GAME(999999999, 1000000000, 2)), FORMAT);
    assert_fails(load_lcr(LATE_GAME(2000000000, 2000000000, 0)), FORMAT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_files_still_load),
        cmocka_unit_test(a_version_2_file_still_loads),
        cmocka_unit_test(what_editors_do_to_a_save_is_harmless),
        cmocka_unit_test(a_save_that_is_cut_off_or_of_another_kind_is_refused),
        cmocka_unit_test(a_later_format_is_told_from_damage),
        cmocka_unit_test(an_impossible_mancala_game_is_refused),
        cmocka_unit_test(an_impossible_lcr_game_is_refused),
        cmocka_unit_test(an_impossible_game_with_rules_is_refused),
        cmocka_unit_test(new_chips_cannot_overflow_the_pot),
        cmocka_unit_test(unusual_lcr_games_load),
        cmocka_unit_test(a_generator_stuck_at_zero_is_refused),
        cmocka_unit_test(a_game_saved_with_its_generator_on_every_turn_plays_on_identically),
        cmocka_unit_test(a_loaded_mancala_game_can_be_undone_to_its_start),
        cmocka_unit_test(loaders_refuse_null),
        cmocka_unit_test(new_chips_may_reach_the_limit),
        cmocka_unit_test(the_limit_on_chips_is_for_all_of_them_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
