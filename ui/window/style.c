#include "ui/window/style.h"

#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"

#define PREFER_DARK "gtk-application-prefer-dark-theme"
#define THEME_NAME "gtk-theme-name"

static GSettings *desktop; /* NULL where there are no such settings */
static char *forced_theme; /* by GTK_THEME, as "NAME" or "NAME:dark" */

static gboolean desktop_prefers_dark(void)
{
    if (forced_theme != NULL)
        return g_str_has_suffix(forced_theme, ":dark");
    g_autofree char *scheme = desktop != NULL ? g_settings_get_string(desktop, "color-scheme") : NULL;
    return g_strcmp0(scheme, "prefer-dark") == 0;
}

/* A theme that is dark by name, such as Adwaita-dark, has no light variant. Its light twin has the rest of
 * the name. */
static void choose_theme(GtkSettings *settings, gboolean light)
{
    static gboolean is_overridden;
    if (is_overridden)
        gtk_settings_reset_property(settings, THEME_NAME);
    g_autofree char *usual = NULL;
    g_object_get(settings, THEME_NAME, &usual, NULL);
    g_autofree char *name =
        forced_theme != NULL ? g_strndup(forced_theme, strcspn(forced_theme, ":")) : g_strdup(usual);
    g_autoptr(GRegex) dark = g_regex_new("[-_ ]?(dark(er)?|inverse)", G_REGEX_CASELESS, 0, NULL);
    g_autofree char *chosen =
        light ? g_regex_replace_literal(dark, name, -1, 0, "", 0, NULL) : g_strdup(name);
    is_overridden = g_strcmp0(chosen, usual) != 0;
    if (is_overridden)
        g_object_set(settings, THEME_NAME, chosen, NULL);
}

static void apply(void)
{
    static gboolean is_applying;
    if (is_applying)
        return;
    is_applying = TRUE;
    g_autofree char *style = g_settings_get_string(gw_preferences(), "style");
    GtkSettings *settings = gtk_settings_get_default();
    const gboolean follows = g_str_equal(style, "system");
    const gboolean dark = follows ? desktop_prefers_dark() : g_str_equal(style, "dark");
    choose_theme(settings, !follows && !dark);

    /* Only on a change, since each one loads the whole theme again. */
    gboolean is_dark = FALSE;
    g_object_get(settings, PREFER_DARK, &is_dark, NULL);
    if (dark != is_dark && follows && !dark)
        gtk_settings_reset_property(settings, PREFER_DARK);
    else if (dark != is_dark)
        g_object_set(settings, PREFER_DARK, dark, NULL);
    is_applying = FALSE;
}

void gw_style_prepare(void)
{
    forced_theme = g_strdup(g_getenv("GTK_THEME"));
    g_unsetenv("GTK_THEME");
}

void gw_style_start(void)
{
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(css, GW_RESOURCE("ui/style.css"));
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

    GSettingsSchemaSource *source = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup(source, "org.gnome.desktop.interface", TRUE) : NULL;
    if (schema != NULL && g_settings_schema_has_key(schema, "color-scheme")) {
        desktop = g_settings_new_full(schema, NULL, NULL);
        g_signal_connect(desktop, "changed::color-scheme", G_CALLBACK(apply), NULL);
    }
    g_signal_connect(gw_preferences(), "changed::style", G_CALLBACK(apply), NULL);
    g_signal_connect(gtk_settings_get_default(), "notify::" THEME_NAME, G_CALLBACK(apply), NULL);
    apply();
}
