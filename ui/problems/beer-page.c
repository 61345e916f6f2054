#include "core/problems/beer/beer.h"
#include "ui/problems/page-kind.h"

static const GwExample examples[] = {
    {N_("A town, happy and sad"), "beer-town.txt"},
    {N_("The statement’s sample"), "beer-sample.txt"},
    {N_("The last metre"), "beer-last-metre.txt"},
    {N_("The nearest store is a trap"), "beer-detour.txt"},
    {NULL},
};

const GwPageKind gw_beer_page = {.problem = &gw_beer, .examples = examples, .caption_lines = 2};
