#include "core/problems/catalog.h"

#include "core/problems/beer/beer.h"
#include "core/problems/knight/knight.h"
#include "core/problems/navigation/navigation.h"

const GwCatalog gw_catalog = {{&gw_navigation, &gw_knight, &gw_beer}, GW_N_PROBLEMS};
