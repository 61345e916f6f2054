/* The small changes to one line of a source that might undo a slip. None goes by what a variable is called.
 */
#pragma once

#include "core/source/tweaking/slips.h"

typedef struct {
    GwLexemes tokens;
    GArray *all; /* of GwTweak, the likeliest first; no two read the same */
} GwTweaks;

/* The text is borrowed. One that is too long to be a contest's program has no changes. */
GwTweaks gw_tweaks_find(const char *text, const GwLanguage *language);
void gw_tweaks_clear(GwTweaks *changes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwTweaks, gw_tweaks_clear)

/* Appends the bytes from `start` to `end`, with those of the change's splices that lie within them. */
void gw_tweak_append(const GwTweak *change, const char *text, int start, int end, GString *out);

/* The text with one of its lines replaced, or NULL if it has no such line. The line break stays as it was. */
char *gw_text_with_line(const char *text, int number, const char *line);
