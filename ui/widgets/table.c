#include "ui/widgets/table.h"

#include "ui/widgets/widgets.h"

/* The model is only a length: a row is known by its position. */
#define GW_TYPE_TABLE_ROWS (gw_table_view_rows_get_type())
G_DECLARE_FINAL_TYPE(GwTableRows, gw_table_view_rows, GW, TABLE_ROWS, GObject)

struct _GwTableRows {
    GObject parent;
    int count;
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

G_DEFINE_FINAL_TYPE_WITH_CODE(GwTableRows, gw_table_view_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void gw_table_view_rows_class_init(GwTableRowsClass *class)
{
}

static void gw_table_view_rows_init(GwTableRows *self)
{
}

struct _GwTableView {
    GtkBox parent;
    GtkWidget *scroller, *list;
    GtkSingleSelection *selection;
    GwTableRows *rows;
    const GwTableKind *kind;
    gpointer data;
    GPtrArray *bound;                   /* of GtkListItem */
    int least_widths[GW_TABLE_COLUMNS]; /* in pixels */
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(GwTableView, gw_table_view, GTK_TYPE_BOX)

static void fill_row(GwTableView *self, GtkListItem *item)
{
    const guint row = gtk_list_item_get_position(item);
    if (row >= (guint)self->rows->count)
        return;
    char *texts[GW_TABLE_COLUMNS] = {NULL};
    self->kind->fill(self->data, (int)row, texts);
    GtkWidget *cell = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    for (int i = 0; cell != NULL; i++, cell = gtk_widget_get_next_sibling(cell)) {
        gtk_widget_set_size_request(cell, self->least_widths[i], -1);
        gtk_inscription_set_text(GTK_INSCRIPTION(cell), texts[i] != NULL ? texts[i] : "");
        g_free(texts[i]);
    }
}

/* GTK keeps some two hundred rows alive. Filling them all would take most of a frame in a drag. */
static void fill_rows_in_view(GwTableView *self)
{
    if (self->list == NULL || self->rows == NULL)
        return;
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    const double row_height = gtk_adjustment_get_upper(scroll) / MAX(self->rows->count, 1);
    const double top = gtk_adjustment_get_value(scroll);
    const double page = gtk_adjustment_get_page_size(scroll);
    for (guint i = 0; i < self->bound->len; i++) {
        const double y = gtk_list_item_get_position(self->bound->pdata[i]) * row_height;
        if (y >= top - 2 * row_height && y <= top + page + row_height)
            fill_row(self, self->bound->pdata[i]);
    }
}

static void set_up_row(GwTableView *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (int i = 0; i < GW_TABLE_COLUMNS && self->kind->widths[i] > 0; i++) {
        GtkWidget *cell =
            g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "nat-chars", self->kind->widths[i],
                         "min-lines", self->kind->lines, "nat-lines", self->kind->lines, "text-overflow",
                         GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
        gw_inscription_tell_if_cut(cell);
        gtk_box_append(GTK_BOX(row), cell);
    }
    gtk_list_item_set_child(item, row);
    gtk_list_item_set_selectable(item, self->kind->choose != NULL);
    gtk_list_item_set_activatable(item, FALSE);
}

static void bind_row(GwTableView *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    fill_row(self, item);
}

static void unbind_row(GwTableView *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

static void selection_changed(GwTableView *self)
{
    const guint row = gtk_single_selection_get_selected(self->selection);
    if (!self->updating && row != GTK_INVALID_LIST_POSITION && self->kind->choose != NULL)
        self->kind->choose(self->data, (int)row);
}

void gw_table_view_set_up(GwTableView *self, const char *name, const GwTableKind *kind, gpointer data)
{
    self->kind = kind;
    self->data = data;
    gw_widget_name(self->list, name);
}

void gw_table_view_fit_rows(GwTableView *self, int most_height)
{
    /* A scrollbar has a least height of its own, which is more than one row. */
    g_object_set(self->scroller, "propagate-natural-height", TRUE, "max-content-height", most_height,
                 "vscrollbar-policy", self->rows->count > 1 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL,
                 NULL);
}

void gw_table_view_keep_room(GwTableView *self, int column, const char *widest)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), widest);
    pango_layout_get_pixel_size(layout, &self->least_widths[column], NULL);
}

void gw_table_view_update(GwTableView *self, int rows, int chosen)
{
    const int before = self->rows->count;
    self->updating = TRUE;
    self->rows->count = rows;
    if (rows != before)
        g_list_model_items_changed(G_LIST_MODEL(self->rows), (guint)MIN(rows, before),
                                   (guint)MAX(before - rows, 0), (guint)MAX(rows - before, 0));

    const guint position = chosen >= 0 ? (guint)chosen : GTK_INVALID_LIST_POSITION;
    if (position != gtk_single_selection_get_selected(self->selection)) {
        gtk_single_selection_set_selected(self->selection, position);
        if (chosen >= 0 && gtk_widget_get_mapped(self->list))
            gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
    }
    self->updating = FALSE;
    fill_rows_in_view(self);
}

static void gw_table_view_dispose(GObject *object)
{
    GwTableView *self = GW_TABLE_VIEW(object);
    /* The rows go first, while there is still someone to ask about them. */
    if (self->rows != NULL)
        gw_table_view_update(self, 0, -1);
    gtk_widget_dispose_template(GTK_WIDGET(self), GW_TYPE_TABLE_VIEW);
    G_OBJECT_CLASS(gw_table_view_parent_class)->dispose(object);
}

static void gw_table_view_finalize(GObject *object)
{
    GwTableView *self = GW_TABLE_VIEW(object);
    g_ptr_array_unref(self->bound);
    G_OBJECT_CLASS(gw_table_view_parent_class)->finalize(object);
}

static void gw_table_view_class_init(GwTableViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_TABLE_ROWS);
    G_OBJECT_CLASS(class)->dispose = gw_table_view_dispose;
    G_OBJECT_CLASS(class)->finalize = gw_table_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/table.ui"));
    GW_BIND_CHILDREN(widget_class, GwTableView, scroller, list, selection, rows);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row);
    gtk_widget_class_bind_template_callback(widget_class, selection_changed);
    gtk_widget_class_bind_template_callback(widget_class, fill_rows_in_view);
}

static void gw_table_view_init(GwTableView *self)
{
    self->bound = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
