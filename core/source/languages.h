/*
 * The languages that a user's program may be in: data/languages.ini, under the user's own languages.ini.
 * They are read once, and last as long as the process.
 */
#pragma once

#include <glib.h>

/* Any pointer but the first three may be NULL. Patterns are regular expressions. */
typedef struct {
    char *keyword, *name; /* "c++" for options, and "C++" for people */
    GStrv extensions;
    char *package;     /* Debian's */
    char *interpreter; /* how the name of a command that runs it starts */

    GStrv build, run; /* words, with placeholders; no `run` for a language that is only known by name */
    GStrv standards;  /* flags to try in turn */
    GStrv sanitize;   /* flags for a build that finds undefined behaviour */
    GStrv reads, environment; /* the paths and the variables that its tools need in a sandbox */
    char *precompile;         /* a header that is worth it */
    char *otherwise;          /* the language that a source may really be in */
    gboolean any_name;        /* a file that another uses is not built on its own */

    GStrv record;       /* in place of `run`; NULL if it cannot be recorded */
    GStrv record_build; /* in place of `build`, for that */
    GStrv record_flags; /* or only added to it */
    char *record_omits; /* matches what is left out of a source that is built so */
    char *debugger;     /* the tool that `record` needs, which may then trace; also its package */

    GStrv mend;       /* in place of `run`, to try many changes; NULL if each must be built */
    GStrv mend_flags; /* added to the end of `build`, for that */
    char
        *mend_switch; /* where changes are woven into one source: what gives the number of the one in force */
    char *mend_include; /* the header that declares it */
    char *mend_set;     /* a macro that sets a global, where one must start as a constant */
    GStrv mend_replace; /* patterns in the woven source, each followed by what takes its place */

    int time_factor, extra_ms, memory_factor, extra_mib;
    int runtime_mib; /* its virtual machine's own share, which is not the program's fault */

    char *comments; /* what starts one; NULL for C's */
    char *looks_like;
    char *starts;  /* matches a source that is a whole program; NULL if any is */
    char *uses;    /* matches one that uses the file NAME */
    char *tests;   /* matches one that uses a test framework */
    char *trivial; /* a program that prints "ok" */
    GStrv library; /* the standard modules that a file of the same name would hide */
} GwLanguage;

/* Of GwLanguage, in the table's order. */
const GPtrArray *gw_languages(void);

/* FALSE if the user's file has a mistake, and so was left out. */
gboolean gw_languages_check(GError **error);
char *gw_languages_user_path(void);

/* These return NULL if there is none. */
const GwLanguage *gw_language_find(const char *keyword);
const GwLanguage *gw_language_of_extension(const char *extension);
const GwLanguage *gw_language_of_path(const char *path);

/* Whether they are the same, or a source of one may really be in the other. */
gboolean gw_languages_are_kin(const GwLanguage *a, const GwLanguage *b);

/* Those that can be run, joined by '|'. */
char *gw_language_keywords(void);

/* The judge's extra time. Takes NULL. */
int gw_language_allowance(const GwLanguage *language, int cpu_ms);

/* The path of the first there is of "gcc|clang". If there is none, the error says how to install it. */
char *gw_language_find_tool(const GwLanguage *language, const char *names, GError **error);
