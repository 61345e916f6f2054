#include "core/problems/knight/knight.h"
#include "ui/problems/page-kind.h"

static const GwExample examples[] = {
    {N_("A chessboard"), "knight-chessboard.txt"},
    {N_("The statement’s sample"), "knight-sample.txt"},
    {N_("A route through a target"), "knight-through-a-target.txt"},
    {N_("Next door, but four moves"), "knight-corner.txt"},
    {N_("The unreachable centre"), "knight-unreachable.txt"},
    {NULL},
};

const GwPageKind gw_knight_page = {.problem = &gw_knight, .examples = examples, .caption_lines = 2};
