#include "ui/work/preferences.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "core/base/install.h"

enum { MOST_RECENT_FILES = 8 };

static GSettings *settings;

static char *settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "gridwalk", "settings.ini", NULL);
}

GwLocale gw_preferences_peek_language(void)
{
    g_autofree char *path = settings_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *quoted = g_key_file_load_from_file(file, path, 0, NULL)
                                  ? g_key_file_get_string(file, "Gridwalk", "language", NULL)
                                  : NULL;
    return gw_locale_find(quoted != NULL ? g_strstrip(g_strdelimit(quoted, "'\"", ' ')) : NULL);
}

/* A schema of its own and a key file: that works under any prefix, and with no settings daemon. */
GSettings *gw_preferences(void)
{
    if (settings != NULL)
        return settings;
    g_autofree char *folder = gw_install_data("gridwalk");
    g_autoptr(GError) error = NULL;
    g_autoptr(GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory(folder, NULL, FALSE, &error);
    if (source == NULL)
        g_error("Gridwalk is not wholly installed: %s", error->message);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, GW_APP_ID, FALSE);
    g_autofree char *file = settings_path();
    g_autoptr(GSettingsBackend) backend =
        g_keyfile_settings_backend_new(file, g_settings_schema_get_path(schema), "Gridwalk");
    settings = g_settings_new_full(schema, backend, NULL);
    return settings;
}

void gw_preferences_close(void)
{
    g_clear_object(&settings);
}

guint gw_preferences_layers(const GwProblem *problem)
{
    g_autoptr(GVariant) all = g_settings_get_value(gw_preferences(), "layers");
    g_autofree const char **keywords = NULL;
    if (!g_variant_lookup(all, problem->id, "^a&s", &keywords))
        return gw_problem_default_layers(problem);
    guint layers = (guint)g_strv_contains(keywords, GW_SWEEP_KEYWORD) << GW_LAYER_SWEEP;
    for (int i = 0; i < problem->n_layers; i++)
        if (g_strv_contains(keywords, problem->layers[i].keyword))
            layers |= 1U << i;
    return layers;
}

void gw_preferences_set_layers(const GwProblem *problem, guint layers)
{
    g_autoptr(GPtrArray) keywords = g_ptr_array_new();
    for (int i = 0; i < problem->n_layers; i++)
        if ((layers >> i & 1U) != 0)
            g_ptr_array_add(keywords, (gpointer)problem->layers[i].keyword);
    if ((layers >> GW_LAYER_SWEEP & 1U) != 0)
        g_ptr_array_add(keywords, (gpointer)GW_SWEEP_KEYWORD);
    g_autoptr(GVariant) all = g_settings_get_value(gw_preferences(), "layers");
    g_auto(GVariantDict) changed = G_VARIANT_DICT_INIT(all);
    g_variant_dict_insert_value(&changed, problem->id,
                                g_variant_new_strv((const char *const *)keywords->pdata, keywords->len));
    g_settings_set_value(gw_preferences(), "layers", g_variant_dict_end(&changed));
}

void gw_preferences_add_recent(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    if (uri == NULL)
        return;
    g_auto(GStrv) old = g_settings_get_strv(gw_preferences(), "recent-files");
    const char *recent[MOST_RECENT_FILES + 1] = {uri};
    for (int i = 0, kept = 1; old[i] != NULL && kept < MOST_RECENT_FILES; i++)
        if (!g_str_equal(old[i], uri))
            recent[kept++] = old[i];
    g_settings_set_strv(gw_preferences(), "recent-files", recent);
}

const char *gw_preferences_panel_key(void)
{
    g_autofree char *pane = g_settings_get_string(gw_preferences(), "side-pane");
    return *pane == '\0' ? "panel" : "panel-beside-pane";
}
