/*
 * Source text with gaps. Each line of a template is "conditions|text", and any other line is left out.
 *
 * The text is kept if each condition names a value that is set, or with "!" one that is not. In it, {key} is
 * that value, and braces around anything else stay. A run of lines that start with "each" is gone through
 * once for each item, whose values come before the whole's. So is a run that starts with "parameter", but its
 * texts are joined by commas, as {parameters}.
 */
#pragma once

#include <glib.h>

typedef GHashTable GwValues;

GwValues *gw_values_new(void);
/* The key is borrowed. */
void gw_values_set(GwValues *values, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);
void gw_values_flag(GwValues *values, const char *key, gboolean is_set);
/* Adds to a list, after the separator if it has something already. */
void gw_values_add(GwValues *values, const char *key, const char *separator, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The items are GwValues. A value is never searched for gaps of its own. */
char *gw_template_fill(const char *template, GwValues *whole, const GPtrArray *items);
