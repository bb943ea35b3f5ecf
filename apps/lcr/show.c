#include "lcr/show.h"

#include "common/app.h"
#include "common/text/unicode.h"

enum { SCREEN_WIDTH = 79, MAX_NAME_WIDTH = 15 };

int show_name_width(const lcr_game *game)
{
    int widest = 0;
    for (int seat = 0; seat < lcr_game_player_count(game); seat++) {
        int width = 0;
        unicode_fit(lcr_game_player_name(game, seat), MAX_NAME_WIDTH, &width);
        widest = width > widest ? width : widest;
    }
    return widest;
}

void show_name(const lcr_game *game, int seat, int width)
{
    const char *name = lcr_game_player_name(game, seat);
    int used = 0;
    const int bytes = unicode_fit(name, width, &used);
    printf("%.*s%*s", bytes, name, width - used, "");
}

static int digits_of(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

void show_chips(const lcr_game *game)
{
    const int players = lcr_game_player_count(game);
    int most_chips = 10; /* so that the columns seldom shift from turn to turn */
    for (int seat = 0; seat < players; seat++)
        if (lcr_game_chips(game, seat) > most_chips)
            most_chips = lcr_game_chips(game, seat);

    const int seat_width = digits_of(players);
    const int name_width = show_name_width(game);
    const int chips_width = digits_of(most_chips);
    const int cell_width = seat_width + name_width + chips_width + (int)sizeof " .   |" - 1;
    const int most_columns = (SCREEN_WIDTH - (int)sizeof "  |" + 1) / cell_width;
    const int rows = (players + most_columns - 1) / most_columns;
    const int columns = (players + rows - 1) / rows;

    for (int seat = 0; seat < players; seat++) {
        printf("%s %*d. ", seat % columns == 0 ? "\n  |" : "", seat_width, seat + 1);
        show_name(game, seat, name_width);
        if (lcr_game_chips(game, seat) > 0)
            printf(" %*d |", chips_width, lcr_game_chips(game, seat));
        else
            printf(" %*s |", chips_width, "-");
    }
    printf("\n  Center pot: %d\n\n", lcr_game_pot(game));
}

void show_roll(const lcr_game *game)
{
    printf("%s rolls", lcr_game_player_name(game, lcr_game_last_seat(game)));
    for (const char *die = lcr_game_last_dice(game); *die; die++)
        printf(" [%c]", *die == 'd' ? '.' : *die);
    puts("");
}

/* All that went this way on the last turn, or 0 if a transfer before `index` has told of it. */
static int chips_along(const lcr_game *game, int index, int source, int target)
{
    int total = 0;
    for (int i = 0, from, to, chips; (chips = lcr_game_last_transfer(game, i, &from, &to)) > 0;
         i++) {
        if (from == source && to == target && i < index)
            return 0;
        total += from == source && to == target ? chips : 0;
    }
    return total;
}

void show_transfers(const lcr_game *game)
{
    const int roller = lcr_game_last_seat(game);
    int i = 0;
    for (int from, to, chips; (chips = lcr_game_last_transfer(game, i, &from, &to)) > 0; i++) {
        if (from == LCR_BANK) {
            printf("  Nobody has any left, so everyone takes %d new chips.\n", chips);
            break;
        }
        const int other = from == roller ? to : from;
        chips = chips_along(game, i, from, to);
        if (chips > 0)
            printf("  %d chip%s %s %s\n", chips, app_plural(chips), from == roller ? "to" : "from",
                   other == LCR_POT ? "the pot" : lcr_game_player_name(game, other));
    }
    if (i == 0)
        puts("  No chip moves");
}

void show_passed_over(const lcr_game *game, int first, int count)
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

void show_bar(double fraction, int full_length)
{
    for (int i = 0; i + 0.5 < fraction * full_length; i++)
        fputs(i == 0 ? "  #" : "#", stdout);
    puts("");
}
