#include "ui/window/style.h"

#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"

/* In per cent: of the window's text, and on stage of that. */
enum { CODE_SIZE = 92, CODE_ON_STAGE = 165 };

static gboolean theme_is_dark;

static gboolean is_dark_by_name(const char *theme)
{
    return theme != NULL && g_regex_match_simple("dark", theme, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void choose_colours(void)
{
    g_autofree char *style = g_settings_get_string(gw_preferences(), "style");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                       : g_str_equal(style, "dark") || theme_is_dark
                                           ? ADW_COLOR_SCHEME_FORCE_DARK
                                           : ADW_COLOR_SCHEME_PREFER_LIGHT);
}

static void size_code(GtkCssProvider *css)
{
    const int size = CODE_SIZE * g_settings_get_int(gw_preferences(), "code-size") / 100;
    gtk_css_provider_load_from_data(
        css,
        gw_phrase(".editor { font-size: %d%%; } .presenting .editor { font-size: %d%%; }", size,
                  size * CODE_ON_STAGE / 100)
            .text,
        -1);
}

static GtkCssProvider *add_sheet(void)
{
    g_autoptr(GtkCssProvider) css = gtk_css_provider_new();
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(css),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    return css;
}

void gw_style_prepare(void)
{
    theme_is_dark = is_dark_by_name(g_getenv("GTK_THEME"));
    g_unsetenv("GTK_THEME");
}

void gw_style_start(void)
{
    g_autofree char *theme = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-theme-name", &theme, NULL);
    theme_is_dark |= is_dark_by_name(theme);
    adw_init();
    g_signal_connect(gw_preferences(), "changed::style", G_CALLBACK(choose_colours), NULL);
    choose_colours();

    gtk_css_provider_load_from_resource(add_sheet(), GW_RESOURCE("ui/style.css"));
    GtkCssProvider *code = add_sheet();
    g_signal_connect_object(gw_preferences(), "changed::code-size", G_CALLBACK(size_code), code,
                            G_CONNECT_SWAPPED);
    size_code(code);
}
