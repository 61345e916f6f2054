/* Precompiled for ui/draw/: see ui.h. */
#include <pango/pangocairo.h>
