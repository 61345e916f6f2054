/* The two names that a Java source must be known by, whatever its file is called. */
#pragma once

#include <glib.h>

/* Either may be NULL. */
typedef struct {
    char *public_class;
    char *main_class; /* as `java` wants it: "package.Outer$Inner"; empty in a compact source */
} GwJavaNames;

GwJavaNames gw_java_names(const char *source);
void gw_java_names_clear(GwJavaNames *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwJavaNames, gw_java_names_clear)

/* Its main() is in no class. */
gboolean gw_java_is_compact(const GwJavaNames *names);
