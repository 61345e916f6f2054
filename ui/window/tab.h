/* A document's name, with a dot while it is not saved, and a button that closes it. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_TAB (gw_tab_get_type())
G_DECLARE_FINAL_TYPE(GwTab, gw_tab, GW, TAB, GwPane)
