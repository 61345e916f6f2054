/* Above the board: the tools, snapping, the layers, and what the problem is about. */
#pragma once

#include "ui/board/part.h"

GtkWidget *gw_toolbar_new(GwDocument *document);
