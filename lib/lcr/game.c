/* Setting a game up, and asking how it stands. Its turns are in play.c. */
#include "lcr/game.h"

#include "core/allocator.h"

enum { FIRST_SEAT_CAPACITY = 4 };
enum { KNOWN_RULES = LCR_RULE_CLOCKWISE | LCR_RULE_WILD | LCR_RULE_DOT_OUT };

const char *lcr_rule_name(unsigned rule)
{
    switch (rule) {
    case LCR_RULE_CLOCKWISE:
        return "clockwise";
    case LCR_RULE_WILD:
        return "wild";
    case LCR_RULE_DOT_OUT:
        return "dot-out";
    default:
        return NULL;
    }
}

static boardgames_status resize_seats(lcr_game *game, int capacity)
{
    int *chips = boardgames_realloc(game->table.chips, (size_t)capacity * sizeof *chips);
    if (!chips)
        return BOARDGAMES_ERR_MEMORY;
    game->table.chips = chips;
    char **names = boardgames_realloc(game->names, (size_t)capacity * sizeof *names);
    if (!names)
        return BOARDGAMES_ERR_MEMORY;
    game->names = names;
    game->seat_capacity = capacity;
    return BOARDGAMES_OK;
}

boardgames_status lcr_game_new(lcr_game **out)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    *out = boardgames_calloc(1, sizeof **out);
    return *out ? BOARDGAMES_OK : BOARDGAMES_ERR_MEMORY;
}

boardgames_status lcr_game_clone(lcr_game **out, const lcr_game *game)
{
    if (out)
        *out = NULL;
    if (!out || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    lcr_game *copy = boardgames_malloc(sizeof *copy);
    if (!copy)
        return BOARDGAMES_ERR_MEMORY;
    *copy = *game;
    copy->names = NULL;
    copy->table.chips = NULL;
    copy->table.players = 0;

    boardgames_status status = resize_seats(copy, game->table.players + 1); /* never 0 bytes */
    for (int seat = 0; status == BOARDGAMES_OK && seat < game->table.players; seat++) {
        status = lcr_name_copy(&copy->names[seat], game->names[seat]);
        if (status == BOARDGAMES_OK)
            copy->table.chips[copy->table.players++] = game->table.chips[seat];
    }
    if (status == BOARDGAMES_OK)
        *out = copy;
    else
        lcr_game_free(copy);
    return status;
}

void lcr_game_free(lcr_game *game)
{
    if (!game)
        return;
    for (int seat = 0; seat < game->table.players; seat++)
        boardgames_free(game->names[seat]);
    boardgames_free(game->names);
    boardgames_free(game->table.chips);
    boardgames_free(game);
}

/* Whether these rules allow a game to start with so many more players and chips than it has. */
static bool rules_allow(unsigned rules, const lcr_table *table, int more_players, int more_chips)
{
    const int players = table->players + more_players;
    if (!(rules & LCR_RULE_WILD))
        return players <= LCR_MAX_PLAYERS;
    return players <= LCR_WILD_MAX_PLAYERS &&
           lcr_table_chips_held(table) + more_chips <= LCR_WILD_MAX_CHIPS;
}

boardgames_status lcr_game_set_rules(lcr_game *game, unsigned rules)
{
    if (!game || rules & ~(unsigned)KNOWN_RULES)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->turn_count > 0)
        return BOARDGAMES_ERR_STATE;
    if (!rules_allow(rules, &game->table, 0, 0))
        return BOARDGAMES_ERR_LIMIT;
    game->table.rules = rules;
    return BOARDGAMES_OK;
}

boardgames_status lcr_game_add_player(lcr_game *game, const char *name)
{
    if (!game || !name)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->turn_count > 0)
        return BOARDGAMES_ERR_STATE;
    lcr_table *table = &game->table;
    if (!rules_allow(table->rules, table, 1, LCR_STARTING_CHIPS))
        return BOARDGAMES_ERR_LIMIT;

    const int seat = table->players;
    char *copy = NULL;
    boardgames_status status = lcr_name_copy(&copy, name);
    if (status == BOARDGAMES_OK && seat == game->seat_capacity)
        status = resize_seats(game, seat > 0 ? 2 * seat : FIRST_SEAT_CAPACITY);
    if (status != BOARDGAMES_OK) {
        boardgames_free(copy);
        return status;
    }
    game->names[seat] = copy;
    table->chips[table->players++] = 0;
    lcr_table_add_chips(table, seat, LCR_STARTING_CHIPS);
    return BOARDGAMES_OK;
}

static bool has_seat(const lcr_game *game, int seat)
{
    return game && seat >= 0 && seat < game->table.players;
}

boardgames_status lcr_game_set_chips(lcr_game *game, int seat, int chips)
{
    if (!has_seat(game, seat) || chips < 0)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->turn_count > 0)
        return BOARDGAMES_ERR_STATE;
    const int change = chips - game->table.chips[seat];
    if (chips > LCR_MAX_CHIPS || !rules_allow(game->table.rules, &game->table, 0, change))
        return BOARDGAMES_ERR_LIMIT;
    lcr_table_add_chips(&game->table, seat, change);
    return BOARDGAMES_OK;
}

unsigned lcr_game_rules(const lcr_game *game)
{
    return game ? game->table.rules : 0;
}

bool lcr_game_is_over(const lcr_game *game)
{
    return !game || game->table.is_won;
}

int lcr_game_winner(const lcr_game *game)
{
    return game && game->table.is_won ? (int)game->table.holder_seat_sum : LCR_NO_WINNER;
}

int lcr_game_player_count(const lcr_game *game)
{
    return game ? game->table.players : -1;
}

const char *lcr_game_player_name(const lcr_game *game, int seat)
{
    return has_seat(game, seat) ? game->names[seat] : NULL;
}

int lcr_game_chips(const lcr_game *game, int seat)
{
    return has_seat(game, seat) ? game->table.chips[seat] : -1;
}

int lcr_game_pot(const lcr_game *game)
{
    return game ? game->table.pot : -1;
}

int lcr_game_next_seat(const lcr_game *game)
{
    return has_seat(game, 0) ? (int)(game->turn_count % (uint64_t)game->table.players) : -1;
}

uint64_t lcr_game_turn_count(const lcr_game *game)
{
    return game ? game->turn_count : 0;
}
