/* The top of the panel: the answer, why, and whether the contest could have asked this. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_VERDICT_PANE (gw_verdict_pane_get_type())
G_DECLARE_FINAL_TYPE(GwVerdictPane, gw_verdict_pane, GW, VERDICT_PANE, GwPane)
