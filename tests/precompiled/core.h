/* Precompiled for core/: see ui.h. */
#include <glib.h>
