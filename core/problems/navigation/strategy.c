#include "core/problems/navigation/strategy.h"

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

void gw_explanation_clear(GwExplanation *explanation)
{
    g_clear_pointer(&explanation->bearings, g_free);
    g_clear_pointer(&explanation->reading, g_free);
}

const char *gw_view_cell_name(int cell)
{
    static const char *const names[GW_VIEW_CELLS] = {
        N_("to his north-west"), N_("to his north"), N_("to his north-east"),
        N_("to his west"),       N_("under him"),    N_("to his east"),
        N_("to his south-west"), N_("to his south"), N_("to his south-east"),
    };
    return _(names[cell]);
}

GwPhrase gw_offset_name(GwPoint offset)
{
    const GwPhrase down = gw_phrase(offset.y > 0 ? _("%d south") : _("%d north"), ABS(offset.y));
    const GwPhrase across = gw_phrase(offset.x > 0 ? _("%d east") : _("%d west"), ABS(offset.x));
    if (offset.x == 0 && offset.y == 0)
        return gw_phrase("%s", _("right here"));
    if (offset.x == 0 || offset.y == 0)
        return offset.x == 0 ? down : across;
    return gw_phrase(_("%s and %s"), down.text, across.text);
}
