/* Everything that the window can be told to do, by name, and the keys for that and for its front document. */
#pragma once

#include "ui/window/window.h"

void gw_actions_add(GwWindow *window);
