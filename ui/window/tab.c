#include "ui/window/tab.h"

#include "ui/dialogs/closing.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

enum { WIDEST_NAME = 28 };

struct _GwTab {
    GwPane parent;
    GtkLabel *name;
};

G_DEFINE_FINAL_TYPE(GwTab, gw_tab, GW_TYPE_PANE)

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GtkLabel *name = GW_TAB(pane)->name;
    g_autofree char *text = gw_work_title(document);
    if (changes & GW_CHANGED_FILE)
        gtk_widget_set_tooltip_text(GTK_WIDGET(name), gw_document_scenario(document)->notes.title != NULL
                                                          ? gw_work_name(document)
                                                          : NULL);
    if (g_str_equal(text, gtk_label_get_text(name)))
        return;
    gtk_label_set_text(name, text);
    gtk_label_set_width_chars(name, (int)MIN(g_utf8_strlen(text, -1) + 1, WIDEST_NAME));
}

static void close_clicked(GwTab *self)
{
    gw_close_work(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), gw_pane_document(self));
}

static void gw_tab_class_init(GwTabClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/tab.ui"));
    gtk_widget_class_bind_template_child(widget_class, GwTab, name);
    gtk_widget_class_bind_template_callback(widget_class, close_clicked);
}

static void gw_tab_init(GwTab *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
