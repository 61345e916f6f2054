#include "core/problems/navigation/strategies/ladder.h"

#include "core/problems/navigation/strategies/rows.h"
#include "core/problems/navigation/strategies/slots.h"

const GwStrategy *gw_strategy(int largest_flag)
{
    static const GwStrategy *const strategies[] = {&gw_strategy_14, &gw_strategy_13, &gw_strategy_12,
                                                   &gw_strategy_10, &gw_strategy_8};
    for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++)
        if (strategies[i]->largest_flag == largest_flag)
            return strategies[i];
    g_return_val_if_reached(strategies[0]);
}
