/* What a confined compiler or interpreter must be able to read, wherever it is installed. */
#pragma once

#include "core/source/languages.h"

/* For a tool's absolute path, its own parts of the prefix that it is installed under. */
void gw_toolchain_add_tool(GStrvBuilder *paths, const char *tool);

/* The same for the language's tools, and what its table names. */
void gw_toolchain_add_language(GStrvBuilder *paths, const GwLanguage *language);
