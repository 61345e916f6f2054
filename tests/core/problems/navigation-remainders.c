/* Anna's phase, and her key, depend only on the candidates' coordinates mod 3, and this tries them all. */
#include "core/problems/navigation/strategies/ladder.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

static void try_every_remainder(const GwStrategy *strategy)
{
    GwIsland island = {5, GW_MAX_CANDIDATES};
    gint32 flags[5 * 5];
    gint64 right = 0;
    for (int code = 0; code < 4782969; code++) {
        for (int k = 0, rest = code; k < GW_MAX_CANDIDATES; k++, rest /= 9)
            island.candidates[k] = (GwPoint){1 + rest % 3, 1 + rest / 3 % 3};
        strategy->anna(strategy, &island, flags);
        for (int i = 0; i < 9; i++) {
            const GwPoint cell = {1 + i % 3, 1 + i / 3};
            const GwView view = gw_view_at(flags, 5, cell);
            const GwActions answer = strategy->bruno(strategy, GW_MAX_CANDIDATES, &view);
            for (int k = 0; k < answer.length; k++)
                right += plain_action_is_right(answer.toward[k], cell, island.candidates[k]);
        }
    }
    g_assert_cmpint(right, ==, (gint64)43046721 * GW_MAX_CANDIDATES);
}

static void strategy_10_works_for_every_remainder(void)
{
    try_every_remainder(gw_strategy(10));
}

static void strategy_8_works_for_every_remainder(void)
{
    try_every_remainder(gw_strategy(8));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(strategy_10_works_for_every_remainder);
    ADD_TEST(strategy_8_works_for_every_remainder);
    return g_test_run();
}
