/*
 * Precompiled headers, in the user's cache.
 *
 * Each has a folder named after its compiler and flags, which GCC is told to search first. It appears there
 * whole, in one step. GCC checks one against itself before it uses it, and else reads the real header.
 */
#pragma once

#include "core/base/cancel.h"

/* The word after `gridwalk-warden` that makes one. */
#define GW_PRECOMPILE_COMMAND "--precompile"

enum { GW_HEADER_CACHE_MIB = 400 };

char *gw_header_cache_root(void);

/* The folder for a compiler and its flags, NULL-terminated. NULL if that compiler is not GCC. */
char *gw_header_cache_folder(const char *const *compiler, const GwCancel *cancel);

/* Whether the header is ready there. If so, it counts as just used. */
gboolean gw_header_cache_has(const char *folder, const char *header);

void gw_header_cache_drop(const char *folder, const char *header);

/* Has it made by a process of its own, at the lowest priority, which goes on after Gridwalk has ended. */
void gw_header_cache_order(const char *folder, const char *header, const char *const *compiler);

/* That process. The arguments are those of gw_header_cache_order(). */
int gw_precompile_main(char **arguments);
