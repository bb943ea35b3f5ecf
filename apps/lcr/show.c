#include "lcr/lcr.h"

enum { SCREEN_WIDTH = 79, MAX_NAME_WIDTH = 15 };

void show_rule_names(unsigned rules, const char *quote)
{
    for (unsigned rule = 1; rule <= rules; rule *= 2)
        if (rules & rule)
            printf("%s%s%s%s", rules % rule ? ", " : "", quote, lcr_rule_name(rule), quote);
}

void show_rules(unsigned rules)
{
    const bool is_clockwise = rules & LCR_RULE_CLOCKWISE;
    printf("Roll a die for each of your chips, three at most. L passes a chip to the\n"
           "%s player, R to the %s, and C to the center pot. A dot keeps it.\n",
           is_clockwise ? "next" : "previous", is_clockwise ? "previous" : "next");
    if (rules & LCR_RULE_WILD)
        puts("W keeps it too, and robs an opponent of a chip. Three Ws take the pot instead.");
    puts(rules & LCR_RULE_DOT_OUT
             ? "To win, be the only one with chips, and then roll no L, C or R. If nobody\n"
               "has any chips left, everyone takes three more."
             : "With no chips you are still in the game. The last player with chips wins.");
}

void show_last_holder(const lcr_game *game)
{
    const int roller = lcr_game_next_seat(game);
    bool is_alone = lcr_game_rules(game) & LCR_RULE_DOT_OUT;
    for (int seat = 0; is_alone && seat < lcr_game_player_count(game); seat++)
        is_alone = seat == roller || lcr_game_chips(game, seat) == 0;
    if (is_alone)
        printf("Only %s has chips, and wins by rolling no L, C or R.\n",
               lcr_game_player_name(game, roller));
}

int show_name_width(const lcr_game *game)
{
    int widest = 0;
    for (int seat = 0, width = 0; seat < lcr_game_player_count(game); seat++) {
        text_fit(lcr_game_player_name(game, seat), MAX_NAME_WIDTH, &width);
        widest = width > widest ? width : widest;
    }
    return widest;
}

void show_chips(const lcr_match *match)
{
    const lcr_game *game = lcr_match_game(match);
    const int players = lcr_game_player_count(game);
    int most_chips = 10; /* so that the columns seldom shift from turn to turn */
    for (int seat = 0; seat < players; seat++)
        most_chips = (int)fmax(most_chips, lcr_match_chips(match, seat));

    const int seat_width = snprintf(NULL, 0, "%d", players);
    const int name_width = show_name_width(game);
    const int chips_width = snprintf(NULL, 0, "%d", most_chips);
    const int cell_width = seat_width + name_width + chips_width + (int)strlen(" .   |");
    const int most_columns = (SCREEN_WIDTH - (int)strlen("  |")) / cell_width;
    const int rows = (players + most_columns - 1) / most_columns;
    const int columns = (players + rows - 1) / rows;

    for (int seat = 0; seat < players; seat++) {
        printf("%s %*d. %s", seat % columns == 0 ? "\n  |" : "", seat_width, seat + 1,
               text_fit(lcr_game_player_name(game, seat), name_width, &(int){0}));
        if (lcr_match_chips(match, seat) > 0)
            printf(" %*d |", chips_width, lcr_match_chips(match, seat));
        else
            printf(" %*s |", chips_width, "-");
    }
    printf("\n  Center pot: %d\n\n", lcr_game_pot(game));
}

/* A line for each run of transfers between the same two places. */
void show_transfers(const lcr_game *game, bool passed)
{
    int from, to, next_from, next_to;
    for (int i = 0, chips; (chips = lcr_game_last_transfer(game, i, &from, &to)) > 0; i++) {
        while (lcr_game_last_transfer(game, i + 1, &next_from, &next_to) > 0 && next_from == from &&
               next_to == to)
            chips++, i++;
        const int other = passed ? to : from;
        if (from == LCR_BANK && to == 0 && !passed)
            printf("  Nobody has any left, so everyone takes %d new chips.\n", chips);
        else if (from != LCR_BANK && (from == lcr_game_last_seat(game)) == passed)
            printf("  %d chip%s %s %s\n", chips, PLURAL(chips), passed ? "to" : "from",
                   other == LCR_POT ? "the pot" : lcr_game_player_name(game, other));
    }
}

void show_roll(const lcr_game *game)
{
    printf("%s rolls", lcr_game_player_name(game, lcr_game_last_seat(game)));
    for (const char *die = lcr_game_last_dice(game); *die; die++)
        printf(" [%c]", *die == 'd' ? '.' : *die);
    puts(lcr_game_last_transfer(game, 0, &(int){0}, &(int){0}) > 0 ? "" : "\n  No chip moves");
    show_transfers(game, true);
}
