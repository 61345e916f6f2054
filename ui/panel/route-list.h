/* The route, leg by leg. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_ROUTE_LIST (gw_route_list_get_type())
G_DECLARE_FINAL_TYPE(GwRouteList, gw_route_list, GW, ROUTE_LIST, GwPane)
