/* The problems that Gridwalk knows: the one place in the core that names them. */
#pragma once

#include "core/model/catalog.h"

extern const GwCatalog gw_catalog;
