/* Everything that the window can be told to do, by name, and the keys that tell it. */
#pragma once

#include "ui/window/window.h"

void gw_actions_add(GwWindow *window);

/* Enables what can be done to the document in front. */
void gw_actions_update(GwWindow *window);
