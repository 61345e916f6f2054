/* The programs in a post. */
#pragma once

#include "core/source/languages.h"

/* By its name, or else by having code amid other text. The path may be NULL. */
gboolean gw_is_post(const char *path, const char *text);

/*
 * The code of the program with this number, from 1, after empty lines so that its lines keep their numbers.
 * With 0 there must be just one; if there are more, GW_ERROR_AMBIGUOUS lists them. `language` may point at
 * NULL, or else at the only language to consider; it gets the program's. A block that matches one of the
 * `parts`, which may be NULL, is as good as a whole program.
 */
char *gw_posted_program(const char *post, const char *const *parts, int number, const GwLanguage **language,
                        GError **error);
