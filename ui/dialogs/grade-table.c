#include "ui/dialogs/grade-table.h"

#include "core/grade/columns.h"
#include "ui/widgets/widgets.h"
#include "ui/work/work.h"

enum { NAME_WIDTH = 16, REMARK_WIDTH = 27 }; /* in characters */

/* A list model holds only objects. */
G_DECLARE_FINAL_TYPE(GwGradeItem, gw_grade_item, GW, GRADE_ITEM, GObject)

struct _GwGradeItem {
    GObject parent;
    GwGradeRow *row;
};

G_DEFINE_FINAL_TYPE(GwGradeItem, gw_grade_item, G_TYPE_OBJECT)

static void gw_grade_item_finalize(GObject *object)
{
    gw_grade_row_unref(GW_GRADE_ITEM(object)->row);
    G_OBJECT_CLASS(gw_grade_item_parent_class)->finalize(object);
}

static void gw_grade_item_class_init(GwGradeItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_grade_item_finalize;
}

static void gw_grade_item_init(GwGradeItem *self)
{
}

struct _GwGradeTable {
    GtkBox parent;
    GtkColumnView *view;
    GtkSingleSelection *selection;
    GtkSortListModel *sorted;
    GListStore *items; /* of GwGradeItem */
    GArray *columns;   /* of GwColumn, which the cells and sorters borrow */
};

G_DEFINE_FINAL_TYPE(GwGradeTable, gw_grade_table, GTK_TYPE_BOX)

static guint selected_signal, activated_signal;

static const GwGradeRow *row_of(gconstpointer item)
{
    return ((const GwGradeItem *)item)->row;
}

static void set_up_cell(GtkListItemFactory *factory, GtkListItem *cell, const GwColumn *column)
{
    const int width = column->id < GW_COLUMN_ID        ? NAME_WIDTH
                      : column->id == GW_COLUMN_REMARK ? REMARK_WIDTH
                                                       : -1;
    /* Numbers too start at the left, since a column's title cannot be moved to the right. */
    gtk_list_item_set_child(cell, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               width > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
                                               "width-chars", width, "max-width-chars", width, NULL));
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *cell, const GwColumn *column)
{
    const GwGradeRow *row = row_of(gtk_list_item_get_item(cell));
    GtkWidget *label = gtk_list_item_get_child(cell);
    g_autofree char *text = gw_column_text(column, row);
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_tooltip_text(label, !gw_column_is_a_number(column) && *text != '\0' ? text : NULL);
    gw_widget_set_class(label, "shortfall", gw_column_falls_short(column, row));
}

static int compare_in_roster(gconstpointer a, gconstpointer b, gpointer unused)
{
    return row_of(a)->number - row_of(b)->number;
}

static int compare_in_column(gconstpointer a, gconstpointer b, gpointer data)
{
    const GwColumn *column = data;
    g_autofree char *one = gw_column_text(column, row_of(a));
    g_autofree char *other = gw_column_text(column, row_of(b));
    const int order = column->id < GW_COLUMN_ID ? compare_in_roster(a, b, NULL)
                      : gw_column_is_a_number(column)
                          ? gw_column_number(column, row_of(a)) - gw_column_number(column, row_of(b))
                          : g_utf8_collate(one, other);
    return gtk_ordering_from_cmpfunc(order);
}

static void add_column(GwGradeTable *self, GwColumn *what)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_cell), what);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), what);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(what->title, factory);
    g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(compare_in_column, what, NULL);
    g_object_set(column, "sorter", sorter, "expand", what->id == GW_COLUMN_REMARK, "resizable",
                 !gw_column_is_a_number(what), NULL);
    gtk_column_view_append_column(self->view, column);
}

void gw_grade_table_set_up(GwGradeTable *self, const GwProblem *problem, gboolean by_student)
{
    GArray *columns = self->columns = gw_grade_columns(problem, by_student);
    /* What went wrong must be in view, so it goes before the details. */
    const GwColumn remark = g_array_index(columns, GwColumn, columns->len - 1);
    guint details = 0;
    while (g_array_index(columns, GwColumn, details).id < GW_COLUMN_KIND)
        details++;
    g_array_insert_val(g_array_set_size(columns, columns->len - 1), details, remark);
    for (guint i = 0; i < columns->len; i++)
        add_column(self, &g_array_index(columns, GwColumn, i));
    gtk_sort_list_model_set_sorter(self->sorted, gtk_column_view_get_sorter(self->view));
}

void gw_grade_table_add(GwGradeTable *self, GwGradeRow *row)
{
    g_autoptr(GwGradeItem) item = g_object_new(gw_grade_item_get_type(), NULL);
    item->row = gw_grade_row_ref(row);
    g_list_store_insert_sorted(self->items, item, compare_in_roster, NULL);
}

const GwGradeRow *gw_grade_table_selected(GwGradeTable *self)
{
    const gpointer item = gtk_single_selection_get_selected_item(self->selection);
    return item != NULL ? row_of(item) : NULL;
}

static void selected(GwGradeTable *self)
{
    g_signal_emit(self, selected_signal, 0);
}

static void activated(GwGradeTable *self, guint position)
{
    gtk_single_selection_set_selected(self->selection, position);
    g_signal_emit(self, activated_signal, 0);
}

static void gw_grade_table_finalize(GObject *object)
{
    g_clear_pointer(&GW_GRADE_TABLE(object)->columns, g_array_unref);
    G_OBJECT_CLASS(gw_grade_table_parent_class)->finalize(object);
}

static void gw_grade_table_class_init(GwGradeTableClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_grade_table_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/grade-table.ui"));
    GW_BIND_CHILDREN(widget_class, GwGradeTable, view, selection, sorted, items);
    gtk_widget_class_bind_template_callback(widget_class, selected);
    gtk_widget_class_bind_template_callback(widget_class, activated);
    selected_signal = GW_SIGNAL_NEW(class, "selected", 0);
    activated_signal = GW_SIGNAL_NEW(class, "activated", 0);
}

static void gw_grade_table_init(GwGradeTable *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
