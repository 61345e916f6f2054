#include "core/problems/navigation/strategy.h"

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
