/*
 * Many tweaks in one source of C, C++ or Java, so that one build serves them all. Where the source has
 * `x < n`, the woven one has `(SWITCH == 1 ? x <= n : SWITCH == 2 ? x < n + 1 : x < n)`.
 */
#pragma once

#include "core/source/tweaking/tweaks.h"

typedef struct GwWeaving GwWeaving;

/* The tweaks are GwTweak, and are borrowed. The switch knows each by one more than its index. */
GwWeaving *gw_weaving_new(const GwLexemes *tokens, const GwLanguage *language, const GPtrArray *tweaks);
void gw_weaving_free(GwWeaving *weaving);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWeaving, gw_weaving_free)

typedef enum {
    GW_WOVEN,
    GW_NOT_WOVEN,  /* the compiler must know that place, as it must an array's size */
    GW_UNRAVELLED, /* it does not compile */
} GwWovenState;

GwWovenState gw_weaving_state(const GwWeaving *weaving, guint index);

char *gw_weaving_write(GwWeaving *self);

/* Takes out the tweaks that a compiler's errors are about, in the text last written. FALSE if there are none.
 */
gboolean gw_weaving_unravel(GwWeaving *self, const char *errors);
