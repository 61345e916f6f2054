/* The cases of a scenario with their verdicts, and the buttons that make and remove them. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_CASE_LIST (gw_case_list_get_type())
G_DECLARE_FINAL_TYPE(GwCaseList, gw_case_list, GW, CASE_LIST, GwPane)
