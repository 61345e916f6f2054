/* The languages that a user's program may be in. */
#pragma once

#include <glib.h>

typedef enum {
    GW_LANGUAGE_GUESS,
    GW_LANGUAGE_C,
    GW_LANGUAGE_CPP,
    GW_LANGUAGE_PYTHON,
    GW_LANGUAGE_PYPY,
    GW_LANGUAGE_JAVA,
    GW_N_LANGUAGES,
} GwLanguage;

/* "c++" for options, and "C++" for people. */
const char *gw_language_keyword(GwLanguage language);
const char *gw_language_name(GwLanguage language);

/* By the ending alone; a guess if it is no source file's. */
GwLanguage gw_language_of_path(const char *path);

/* The contest's extra time: 3× + 2 s for Python, 2× + 1 s for Java. */
int gw_language_allowance(GwLanguage language, int cpu_ms);

/* The path of a compiler or an interpreter. If there is none, the error says how to install it. */
char *gw_find_tool(const char *name, const char *package, GError **error);
