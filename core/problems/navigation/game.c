#include "core/problems/navigation/game.h"

#include "core/base/random.h"
#include "core/problems/navigation/navigation.h"

GwGame gw_game_start(const GwNavigationResult *result, GRand *random)
{
    const GwRange inland = gw_board_open_span(&gw_navigation.board, result->island.size);
    GwGame game = {.result = result, .party = result->base.query.focus};
    do
        game.cell = gw_random_point(random, inland);
    while (inland.min < inland.max && gw_point_equal(game.cell, result->island.candidates[game.party]));
    return game;
}

GwView gw_game_view(const GwGame *game)
{
    return gw_view_at(game->result->flags, game->result->island.size, game->cell);
}

gboolean gw_game_act(GwGame *game, GwAction action)
{
    if (!gw_action_is_right(action, game->cell, game->result->island.candidates[game->party])) {
        game->wrong_moves++;
        return FALSE;
    }
    game->cell = gw_action_apply(action, game->cell);
    game->arrived = action == GW_STAY;
    game->right_moves += !game->arrived;
    return TRUE;
}
