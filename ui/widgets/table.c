#include "ui/widgets/table.h"

#include "ui/widgets/widgets.h"

/* The model is only a length: a row is known by its position. */
#define GW_TYPE_TABLE_ROWS (gw_table_rows_get_type())
G_DECLARE_FINAL_TYPE(GwTableRows, gw_table_rows, GW, TABLE_ROWS, GObject)

struct _GwTableRows {
    GObject parent;
    int count;
    const GwTableKind *kind;
    gpointer data;
    GtkWidget *list;
    GtkSingleSelection *selection;
    GPtrArray *bound; /* of GtkListItem */
    gboolean updating;
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return (guint)GW_TABLE_ROWS(model)->count;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(GwTableRows, gw_table_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void gw_table_rows_finalize(GObject *object)
{
    g_ptr_array_unref(GW_TABLE_ROWS(object)->bound);
    G_OBJECT_CLASS(gw_table_rows_parent_class)->finalize(object);
}

static void gw_table_rows_class_init(GwTableRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_table_rows_finalize;
}

static void gw_table_rows_init(GwTableRows *self)
{
    self->bound = g_ptr_array_new();
}

static void fill_row(GwTableRows *self, GtkListItem *item)
{
    const guint row = gtk_list_item_get_position(item);
    if (row >= (guint)self->count)
        return;
    char *texts[GW_TABLE_COLUMNS] = {NULL};
    self->kind->fill(self->data, (int)row, texts);
    GtkWidget *cell = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    for (int i = 0; cell != NULL; i++, cell = gtk_widget_get_next_sibling(cell)) {
        gtk_inscription_set_text(GTK_INSCRIPTION(cell), texts[i] != NULL ? texts[i] : "");
        g_free(texts[i]);
    }
}

/* GTK keeps some two hundred rows alive. Filling them all would take most of a frame in a drag. */
static void fill_rows_in_view(GwTableRows *self)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    const double row_height = gtk_adjustment_get_upper(scroll) / MAX(self->count, 1);
    const double top = gtk_adjustment_get_value(scroll);
    const double page = gtk_adjustment_get_page_size(scroll);
    for (guint i = 0; i < self->bound->len; i++) {
        const double y = gtk_list_item_get_position(self->bound->pdata[i]) * row_height;
        if (y >= top - 2 * row_height && y <= top + page + row_height)
            fill_row(self, self->bound->pdata[i]);
    }
}

static void set_up_row(GwTableRows *self, GtkListItem *item)
{
    GtkWidget *row = gw_row_new(6);
    for (int i = 0; i < GW_TABLE_COLUMNS && self->kind->widths[i] > 0; i++) {
        GtkWidget *cell = gw_pack_wide(row, gw_readout_new(self->kind->lines));
        gtk_inscription_set_nat_chars(GTK_INSCRIPTION(cell), (guint)self->kind->widths[i]);
    }
    gtk_list_item_set_child(item, row);
    gtk_list_item_set_selectable(item, self->kind->choose != NULL);
    gtk_list_item_set_activatable(item, FALSE);
}

static void bind_row(GwTableRows *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    fill_row(self, item);
}

static void unbind_row(GwTableRows *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

static void selection_changed(GwTableRows *self)
{
    const guint row = gtk_single_selection_get_selected(self->selection);
    if (!self->updating && row != GTK_INVALID_LIST_POSITION && self->kind->choose != NULL)
        self->kind->choose(self->data, (int)row);
}

GtkWidget *gw_table_new(const char *name, const GwTableKind *kind, gpointer data)
{
    GwTableRows *self = g_object_new(GW_TYPE_TABLE_ROWS, NULL);
    self->kind = kind;
    self->data = data;
    self->selection = g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE,
                                   "model", self, NULL);
    g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(selection_changed), self,
                            G_CONNECT_SWAPPED);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_row), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_row), self, G_CONNECT_SWAPPED);
    self->list = gw_named(gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory), name);

    GtkWidget *table = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                    GTK_POLICY_NEVER, NULL);
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(table));
    g_signal_connect_object(scroll, "value-changed", G_CALLBACK(fill_rows_in_view), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(scroll, "changed", G_CALLBACK(fill_rows_in_view), self, G_CONNECT_SWAPPED);
    g_object_set_data_full(G_OBJECT(table), "rows", self, g_object_unref);
    return gw_styled(table, "table");
}

void gw_table_update(GtkWidget *table, int rows, int chosen)
{
    GwTableRows *self = g_object_get_data(G_OBJECT(table), "rows");
    const int before = self->count;
    self->updating = TRUE;
    self->count = rows;
    if (rows != before)
        g_list_model_items_changed(G_LIST_MODEL(self), (guint)MIN(rows, before), (guint)MAX(before - rows, 0),
                                   (guint)MAX(rows - before, 0));
    const guint position = chosen >= 0 ? (guint)chosen : GTK_INVALID_LIST_POSITION;
    if (position != gtk_single_selection_get_selected(self->selection)) {
        gtk_single_selection_set_selected(self->selection, position);
        if (chosen >= 0 && gtk_widget_get_mapped(table))
            gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
    }
    self->updating = FALSE;
    fill_rows_in_view(self);
}
