#include "ui/window/menus.h"

#include "core/problems/catalog.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"

static void append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void fill_examples(GMenu *menu)
{
    for (int i = 0; i < gw_catalog.count; i++) {
        const GwExample *examples = gw_page_kind_for(gw_catalog.problems[i])->examples;
        g_autoptr(GMenu) section = g_menu_new();
        for (int k = 0; examples[k].title != NULL; k++)
            append(section, _(examples[k].title), "win.open-example", g_variant_new("(ii)", i, k));
        g_menu_append_section(menu, _(gw_catalog.problems[i]->title), G_MENU_MODEL(section));
    }
}

static void fill_recent(GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(gw_preferences(), "recent-files");
    for (char **uri = uris; *uri != NULL; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path == NULL)
            continue;
        g_autofree char *name = g_filename_display_basename(path);
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0); /* or it would be a mnemonic */
        append(menu, label->str, "win.open-recent", g_variant_new_bytestring(path));
    }
}

static void make_open_menu(GtkMenuButton *button, gpointer data)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/menus.ui"));
    fill_examples(G_MENU(gtk_builder_get_object(builder, "examples")));
    fill_recent(G_MENU(gtk_builder_get_object(builder, "recent")));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "open")));
}

static void make_main_menu(GtkMenuButton *button, gpointer data)
{
    if (gtk_menu_button_get_menu_model(button) != NULL)
        return;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/menus.ui"));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "main")));
}

void gw_menus_attach(GtkMenuButton *open_menu, GtkMenuButton *main_menu)
{
    gtk_menu_button_set_create_popup_func(open_menu, make_open_menu, NULL, NULL);
    gtk_menu_button_set_create_popup_func(main_menu, make_main_menu, NULL, NULL);
}
