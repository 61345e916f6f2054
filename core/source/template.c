#include "core/source/template.h"

typedef struct {
    GwValues *whole, *item;
} Scope;

GwValues *gw_values_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
}

void gw_values_set(GwValues *values, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_hash_table_insert(values, (gpointer)key, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void gw_values_flag(GwValues *values, const char *key, gboolean is_set)
{
    if (is_set)
        gw_values_set(values, key, "%s", key);
}

void gw_values_add(GwValues *values, const char *key, const char *separator, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *more = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *list = g_hash_table_lookup(values, key);
    const gboolean is_first = list == NULL || *list == '\0';
    gw_values_set(values, key, "%s%s%s", is_first ? "" : list, is_first ? "" : separator, more);
}

static const char *look_up(const Scope *scope, const char *key)
{
    const char *value = g_hash_table_lookup(scope->item, key);
    return value != NULL ? value : g_hash_table_lookup(scope->whole, key);
}

static gboolean fill_gap(const GMatchInfo *match, GString *out, gpointer scope)
{
    g_autofree char *gap = g_match_info_fetch(match, 0);
    g_autofree char *key = g_match_info_fetch(match, 1);
    g_string_append(out, look_up(scope, key) != NULL ? look_up(scope, key) : gap);
    return FALSE;
}

/* NULL if the line is left out. */
static char *fill_line(const GRegex *gaps, const char *line, Scope *scope)
{
    const char *bar = strchr(line, '|');
    if (bar == NULL)
        return NULL;
    g_autofree char *margin = g_strndup(line, (gsize)(bar - line));
    g_auto(GStrv) conditions = g_strsplit(margin, " ", -1);
    for (char **word = conditions; *word != NULL; word++)
        if (**word != '\0' && (look_up(scope, *word + (**word == '!')) == NULL) != (**word == '!'))
            return NULL;
    return g_regex_replace_eval(gaps, bar + 1, -1, 0, 0, fill_gap, scope, NULL);
}

char *gw_template_fill(const char *template, GwValues *whole, const GPtrArray *items)
{
    g_autoptr(GRegex) gaps = g_regex_new("{([\\w-]+)}", 0, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(template, "\n", -1);
    GString *out = g_string_new(NULL);
    for (char **run = lines, **end = NULL; *run != NULL; run = end) {
        const gboolean is_parameter = g_str_has_prefix(*run, "parameter ");
        const char *repeat = is_parameter ? "parameter " : g_str_has_prefix(*run, "each ") ? "each " : "";
        for (end = run + 1; *repeat != '\0' && *end != NULL && g_str_has_prefix(*end, repeat);)
            end++;
        for (guint i = 0; i < (*repeat != '\0' ? items->len : 1); i++) {
            for (char **line = run; line < end; line++) {
                Scope scope = {whole, *repeat != '\0' ? items->pdata[i] : whole};
                g_autofree char *text = fill_line(gaps, *line + strlen(repeat), &scope);
                if (text != NULL && is_parameter)
                    gw_values_add(whole, "parameters", ", ", "%s", text);
                else if (text != NULL)
                    g_string_append_printf(out, "%s\n", text);
            }
        }
    }
    return g_string_free(out, FALSE);
}
