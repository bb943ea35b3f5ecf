#include "lcr/screen.h"

#include "console/text.h"

#include <stdio.h>
#include <string.h>

enum { SCREEN_WIDTH = 79, MAX_NAME_WIDTH = 15 };

void screen_name_rules(unsigned rules)
{
    printf("Rules: ");
    if (rules == 0)
        printf("standard");
    const char *separator = "";
    for (unsigned rule = 1; rule <= rules; rule *= 2) {
        if (rules & rule) {
            printf("%s%s", separator, lcr_rule_name(rule));
            separator = ", ";
        }
    }
    puts(". Press Enter to roll, or type help.");
}

void screen_explain_rules(unsigned rules)
{
    puts("Roll a die for each of your chips, three at most. L passes a chip to the");
    if (rules & LCR_RULE_CLOCKWISE)
        puts("next player, R to the previous, and C to the center pot. A dot keeps it.");
    else
        puts("previous player, R to the next, and C to the center pot. A dot keeps it.");
    if (rules & LCR_RULE_WILD)
        puts("W keeps it too, and robs an opponent of a chip. Three Ws take the pot instead.");
    if (rules & LCR_RULE_DOT_OUT)
        puts("To win, be the only one with chips, and then roll no L, C or R. If nobody\n"
             "has any chips left, everyone takes three more.");
    else
        puts("With no chips you are still in the game. The last player with chips wins.");
}

static int chips_width_of(const lcr_match *match, int players)
{
    int most_chips = 10; /* so that the columns seldom shift from turn to turn */
    for (int seat = 0; seat < players; seat++)
        if (lcr_match_chips(match, seat) > most_chips)
            most_chips = lcr_match_chips(match, seat);
    return number_width(most_chips);
}

void screen_chips(const lcr_match *match)
{
    const lcr_game *game = lcr_match_game(match);
    const int players = lcr_game_player_count(game);
    const int seat_width = number_width(players);
    const int name_width = screen_name_width(game);
    const int chips_width = chips_width_of(match, players);

    /* As few rows as will fit, with the players spread evenly over them. */
    const int cell_width = seat_width + name_width + chips_width + (int)strlen(" .   |");
    const int most_columns = (SCREEN_WIDTH - (int)strlen("  |")) / cell_width;
    const int rows = (players + most_columns - 1) / most_columns;
    const int columns = (players + rows - 1) / rows;

    for (int seat = 0; seat < players; seat++) {
        if (seat % columns == 0)
            printf("\n  |");
        printf(" %*d. ", seat_width, seat + 1);
        text_print_in_width(lcr_game_player_name(game, seat), name_width);
        if (lcr_match_chips(match, seat) > 0)
            printf(" %*d |", chips_width, lcr_match_chips(match, seat));
        else
            printf(" %*s |", chips_width, "-");
    }
    printf("\n  Center pot: %d\n\n", lcr_game_pot(game));
}

void screen_chipless(const lcr_game *game, int first, int count)
{
    const char *first_name = lcr_game_player_name(game, first);
    const char *last_name = lcr_game_player_name(game, lcr_game_last_seat(game));
    if (count == 1)
        printf("%s has no chips.\n", first_name);
    else if (count == 2)
        printf("%s and %s have no chips.\n", first_name, last_name);
    else if (count > 2)
        printf("The %d players from %s to %s have no chips.\n", count, first_name, last_name);
}

void screen_last_holder(const lcr_game *game)
{
    if (!(lcr_game_rules(game) & LCR_RULE_DOT_OUT))
        return;
    const int roller = lcr_game_next_seat(game);
    for (int seat = 0; seat < lcr_game_player_count(game); seat++)
        if (seat != roller && lcr_game_chips(game, seat) > 0)
            return;
    printf("Only %s has chips, and wins by rolling no L, C or R.\n",
           lcr_game_player_name(game, roller));
}

typedef struct transfer {
    int from;
    int to;
    int chips; /* -1 if there is no such transfer */
} transfer;

static transfer transfer_at(const lcr_game *game, int index)
{
    transfer moved = {0};
    moved.chips = lcr_game_last_transfer(game, index, &moved.from, &moved.to);
    return moved;
}

int count_settled_transfers(const lcr_match *match)
{
    const lcr_game *game = lcr_match_game(match);
    int count = 0;
    while (transfer_at(game, count).chips > 0)
        count++;
    return count - lcr_match_wilds_waiting(match);
}

static const char *name_of_holder(const lcr_game *game, int seat_or_pot)
{
    return seat_or_pot == LCR_POT ? "the pot" : lcr_game_player_name(game, seat_or_pot);
}

static void print_transfer(const lcr_game *game, transfer moved)
{
    printf("  %d chip%s ", moved.chips, plural(moved.chips));
    if (moved.from == lcr_game_last_seat(game))
        printf("to %s\n", name_of_holder(game, moved.to));
    else
        printf("from %s\n", name_of_holder(game, moved.from));
}

void screen_transfers(const lcr_match *match, int first)
{
    const lcr_game *game = lcr_match_game(match);
    const int end = count_settled_transfers(match);
    for (int index = first; index < end; index++) {
        transfer moved = transfer_at(game, index);
        if (moved.from == LCR_BANK) { /* as are all that follow */
            printf("  Nobody has any left, so everyone takes %d new chips.\n", moved.chips);
            return;
        }
        /* A run of transfers between the same two places gets one line. */
        for (; index + 1 < end; index++) {
            const transfer next = transfer_at(game, index + 1);
            if (next.from != moved.from || next.to != moved.to)
                break;
            moved.chips += next.chips;
        }
        print_transfer(game, moved);
    }
}

void screen_roll(const lcr_match *match)
{
    const lcr_game *game = lcr_match_game(match);
    printf("%s rolls", lcr_game_player_name(game, lcr_game_last_seat(game)));
    for (const char *die = lcr_game_last_dice(game); *die; die++)
        printf(" [%c]", *die == 'd' ? '.' : *die);
    puts("");
    if (transfer_at(game, 0).chips < 0)
        puts("  No chip moves");
    screen_transfers(match, 0);
}

int screen_name_width(const lcr_game *game)
{
    int widest = 0;
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        const int width = text_width(lcr_game_player_name(game, seat));
        if (width > widest)
            widest = width;
    }
    return widest < MAX_NAME_WIDTH ? widest : MAX_NAME_WIDTH;
}

void screen_bar(double fraction, int full_length)
{
    const int length = (int)(fraction * full_length + 0.5);
    if (length > 0)
        printf("  ");
    for (int i = 0; i < length; i++)
        putchar('#');
    puts("");
}
