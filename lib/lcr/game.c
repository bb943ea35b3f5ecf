/* A game's players and what can be asked of it. Turns are in turn.c. */
#include "lcr/game.h"

#include <stdlib.h>

enum { FIRST_PLAYER_CAPACITY = 4 };

static boardgames_status resize_seats(lcr_game *game, int capacity)
{
    lcr_player *players = realloc(game->players, (size_t)capacity * sizeof *players);
    if (!players)
        return BOARDGAMES_ERR_MEMORY;
    game->players = players;
    game->player_capacity = capacity;
    return BOARDGAMES_OK;
}

/* Creates a game that is like `model` but for its empty seats. */
static boardgames_status create(lcr_game **out, const lcr_game *model)
{
    lcr_game *game = malloc(sizeof *game);
    if (!game)
        return BOARDGAMES_ERR_MEMORY;
    *game = *model;
    game->players = NULL;
    game->player_count = 0;
    const boardgames_status status = resize_seats(game, model->player_capacity);
    if (status == BOARDGAMES_OK)
        *out = game;
    else
        free(game);
    return status;
}

boardgames_status lcr_game_new(lcr_game **out)
{
    if (!out)
        return BOARDGAMES_ERR_ARGUMENT;
    *out = NULL;
    return create(out, &(lcr_game){.player_capacity = FIRST_PLAYER_CAPACITY});
}

boardgames_status lcr_game_clone(lcr_game **out, const lcr_game *game)
{
    if (out)
        *out = NULL;
    if (!out || !game)
        return BOARDGAMES_ERR_ARGUMENT;

    lcr_game *copy = NULL;
    boardgames_status status = create(&copy, game);
    for (int seat = 0; status == BOARDGAMES_OK && seat < game->player_count; seat++) {
        status = lcr_player_init(&copy->players[seat], game->players[seat].name);
        if (status == BOARDGAMES_OK)
            copy->players[copy->player_count++].chips = game->players[seat].chips;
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
    for (int seat = 0; seat < game->player_count; seat++)
        lcr_player_release(&game->players[seat]);
    free(game->players);
    free(game);
}

void lcr_game_add_chips(lcr_game *game, int seat, int change)
{
    int *chips = &game->players[seat].chips;
    const int joined = (*chips + change > 0) - (*chips > 0);
    *chips += change;
    game->holders += joined;
    game->holder_seat_sum += (int64_t)joined * seat;
}

boardgames_status lcr_game_add_player(lcr_game *game, const char *name)
{
    if (!game || !name)
        return BOARDGAMES_ERR_ARGUMENT;
    if (game->turn_count > 0)
        return BOARDGAMES_ERR_STATE;
    if (game->player_count == LCR_MAX_PLAYERS)
        return BOARDGAMES_ERR_LIMIT;

    lcr_player player = {0};
    boardgames_status status = lcr_player_init(&player, name);
    if (status == BOARDGAMES_OK && game->player_count == game->player_capacity)
        status = resize_seats(game, 2 * game->player_capacity);
    if (status != BOARDGAMES_OK) {
        lcr_player_release(&player);
        return status;
    }
    game->players[game->player_count] = player;
    lcr_game_add_chips(game, game->player_count++, LCR_STARTING_CHIPS);
    return BOARDGAMES_OK;
}

static bool has_seat(const lcr_game *game, int seat)
{
    return game && seat >= 0 && seat < game->player_count;
}

static bool has_started(const lcr_game *game)
{
    return game && game->turn_count > 0;
}

boardgames_status lcr_game_set_chips(lcr_game *game, int seat, int chips)
{
    if (!has_seat(game, seat) || chips < 0)
        return BOARDGAMES_ERR_ARGUMENT;
    if (has_started(game))
        return BOARDGAMES_ERR_STATE;
    if (chips > LCR_MAX_CHIPS)
        return BOARDGAMES_ERR_LIMIT;
    lcr_game_add_chips(game, seat, chips - game->players[seat].chips);
    return BOARDGAMES_OK;
}

bool lcr_game_is_over(const lcr_game *game)
{
    return !game || lcr_game_winner(game) != LCR_NO_WINNER;
}

int lcr_game_winner(const lcr_game *game)
{
    return has_started(game) && game->holders == 1 ? (int)game->holder_seat_sum : LCR_NO_WINNER;
}

int lcr_game_player_count(const lcr_game *game)
{
    return game ? game->player_count : -1;
}

const char *lcr_game_player_name(const lcr_game *game, int seat)
{
    return has_seat(game, seat) ? game->players[seat].name : NULL;
}

int lcr_game_chips(const lcr_game *game, int seat)
{
    return has_seat(game, seat) ? game->players[seat].chips : -1;
}

int lcr_game_pot(const lcr_game *game)
{
    return game ? game->pot : -1;
}

int lcr_game_next_seat(const lcr_game *game)
{
    return has_seat(game, 0) ? (int)(game->turn_count % (uint64_t)game->player_count) : -1;
}

uint64_t lcr_game_turn_count(const lcr_game *game)
{
    return game ? game->turn_count : 0;
}

int lcr_game_last_seat(const lcr_game *game)
{
    return has_started(game) ? lcr_left_of(lcr_game_next_seat(game), game->player_count) : -1;
}

int lcr_game_last_chips_before(const lcr_game *game)
{
    return has_started(game) ? game->last_chips_before : -1;
}

const char *lcr_game_last_dice(const lcr_game *game)
{
    return has_started(game) ? game->last_dice : NULL;
}
