#include "ui/window/menus.h"

#include "core/problems/catalog.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"
#include "ui/window/page.h"
#include "ui/work/preferences.h"

static void append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void add_examples(GMenu *menu, const GwProblem *problem)
{
    g_autoptr(GMenu) section = g_menu_new();
    for (int i = 0; *gw_example_title(problem, i).text != '\0'; i++)
        append(section, gw_example_title(problem, i).text, "win.open-example",
               g_variant_new("(si)", problem->id, i));
    g_menu_append_section(menu, _(problem->title), G_MENU_MODEL(section));
}

/* Of the problem files, only the one in front has its samples here. */
static void fill_examples(GMenu *menu, const GwProblem *in_front)
{
    if (gw_catalog_index(&gw_catalog, in_front) < 0)
        add_examples(menu, in_front);
    for (int i = 0; i < gw_catalog.count; i++)
        add_examples(menu, gw_catalog.problems[i]);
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

static void make_open_menu(GtkMenuButton *button, gpointer pages)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/menus.ui"));
    fill_examples(G_MENU(gtk_builder_get_object(builder, "examples")),
                  gw_page_problem(GW_PAGE(gtk_stack_get_visible_child(pages))));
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

void gw_menus_attach(GtkMenuButton *open_menu, GtkMenuButton *main_menu, GtkStack *pages)
{
    gtk_menu_button_set_create_popup_func(open_menu, make_open_menu, pages, NULL);
    gtk_menu_button_set_create_popup_func(main_menu, make_main_menu, NULL, NULL);
}
