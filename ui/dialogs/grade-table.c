#include "ui/dialogs/grade-table.h"

#include "core/grade/columns.h"
#include "ui/widgets/widgets.h"
#include "ui/work/work.h"

enum { NAME_WIDTH = 16, REMARK_WIDTH = 38, COMMENT_WIDTH = 22 }; /* in characters */

/* A list model holds only objects. One stays with its student, and says "changed" when it gets another row.
 */
G_DECLARE_FINAL_TYPE(GwGradeItem, gw_grade_item, GW, GRADE_ITEM, GObject)

struct _GwGradeItem {
    GObject parent;
    GwGradeRow *row;
};

G_DEFINE_FINAL_TYPE(GwGradeItem, gw_grade_item, G_TYPE_OBJECT)

static guint item_changed_signal;

static void gw_grade_item_finalize(GObject *object)
{
    gw_grade_row_unref(GW_GRADE_ITEM(object)->row);
    G_OBJECT_CLASS(gw_grade_item_parent_class)->finalize(object);
}

static void gw_grade_item_class_init(GwGradeItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_grade_item_finalize;
    item_changed_signal = GW_SIGNAL_NEW(class, "changed", 0);
}

static void gw_grade_item_init(GwGradeItem *self)
{
}

struct _GwGradeTable {
    GtkBox parent;
    GtkColumnView *view;
    GtkSingleSelection *selection;
    GtkSortListModel *sorted;
    GListStore *items;        /* of GwGradeItem */
    GArray *columns;          /* of GwColumn, which the cells and sorters borrow */
    const GwProblem *problem; /* that those are for */
};

G_DEFINE_FINAL_TYPE(GwGradeTable, gw_grade_table, GTK_TYPE_BOX)

static guint selected_signal, activated_signal;

static const GwGradeRow *row_of(gconstpointer item)
{
    return ((const GwGradeItem *)item)->row;
}

/* A long text goes on to further lines. */
static void set_up_cell(GtkListItemFactory *factory, GtkListItem *cell, const GwColumn *column)
{
    const int width = column->id < GW_COLUMN_ID         ? NAME_WIDTH
                      : column->id == GW_COLUMN_REMARK  ? REMARK_WIDTH
                      : column->id == GW_COLUMN_COMMENT ? COMMENT_WIDTH
                                                        : -1;
    /* Numbers too start at the left, since a column's title cannot be moved to the right. */
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", width > 0, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "width-chars", width, "max-width-chars", width, NULL);
    g_object_set_data(G_OBJECT(label), "column", (gpointer)column);
    gtk_list_item_set_child(cell, label);
}

static void show_cell(GwGradeItem *item, GtkWidget *label)
{
    const GwColumn *column = g_object_get_data(G_OBJECT(label), "column");
    g_autofree char *text = gw_column_text(column, item->row);
    gtk_label_set_text(GTK_LABEL(label), text);
    gw_widget_set_class(label, "shortfall", gw_column_falls_short(column, item->row));
    gw_widget_set_class(label, "given", column->id == GW_COLUMN_MARK && item->row->given_mark != NULL);
}

static void bind_cell(GtkListItemFactory *factory, GtkListItem *cell)
{
    g_signal_connect_object(gtk_list_item_get_item(cell), "changed", G_CALLBACK(show_cell),
                            gtk_list_item_get_child(cell), 0);
    show_cell(gtk_list_item_get_item(cell), gtk_list_item_get_child(cell));
}

static void unbind_cell(GtkListItemFactory *factory, GtkListItem *cell)
{
    g_signal_handlers_disconnect_by_data(gtk_list_item_get_item(cell), gtk_list_item_get_child(cell));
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
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cell), NULL);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind_cell), NULL);
    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(what->title, factory);
    g_autoptr(GtkCustomSorter) sorter = gtk_custom_sorter_new(compare_in_column, what, NULL);
    g_object_set(column, "sorter", sorter, "expand", what->id == GW_COLUMN_REMARK, NULL);
    gtk_column_view_append_column(self->view, column);
}

static void set_up(GwGradeTable *self, const GwGrades *grades)
{
    g_list_store_remove_all(self->items);
    gtk_column_view_sort_by_column(self->view, NULL, GTK_SORT_ASCENDING);
    for (GtkColumnViewColumn *old = NULL;
         (old = g_list_model_get_item(gtk_column_view_get_columns(self->view), 0)) != NULL;
         g_object_unref(old))
        gtk_column_view_remove_column(self->view, old);
    g_clear_pointer(&self->columns, g_array_unref);
    self->problem = grades->problem;
    GArray *columns = self->columns = gw_grade_columns(grades->problem, gw_grades_readers(grades));
    /* What went wrong and the comment must be in view, so they go before the details. */
    const GwColumn remark = g_array_index(columns, GwColumn, columns->len - 1);
    guint details = 0;
    while (g_array_index(columns, GwColumn, details).id < GW_COLUMN_KIND)
        details++;
    g_array_insert_val(g_array_set_size(columns, columns->len - 1), details, remark);
    const GwColumn comment = {GW_COLUMN_COMMENT, "comment", _("Comment")};
    g_array_insert_val(columns, details + 1, comment);
    for (guint i = 0; i < columns->len; i++)
        add_column(self, &g_array_index(columns, GwColumn, i));
    gtk_sort_list_model_set_sorter(self->sorted, gtk_column_view_get_sorter(self->view));
}

void gw_grade_table_show(GwGradeTable *self, const GwGrades *grades)
{
    if (grades->problem != self->problem)
        set_up(self, grades);
    const GPtrArray *rows = grades->rows;
    g_autoptr(GHashTable) unshown = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rows->len; i++)
        g_hash_table_insert(unshown, GINT_TO_POINTER(((const GwGradeRow *)rows->pdata[i])->serial),
                            rows->pdata[i]);
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(self->items)); i-- > 0;) {
        g_autoptr(GwGradeItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), i);
        gpointer row = NULL;
        if (!g_hash_table_steal_extended(unshown, GINT_TO_POINTER(item->row->serial), NULL, &row)) {
            g_list_store_remove(self->items, i);
        } else if (row != item->row) {
            gw_grade_row_unref(item->row);
            item->row = gw_grade_row_ref(row);
            g_signal_emit(item, item_changed_signal, 0);
        }
    }
    for (guint i = 0; i < rows->len; i++) {
        GwGradeRow *row = rows->pdata[i];
        if (!g_hash_table_contains(unshown, GINT_TO_POINTER(row->serial)))
            continue;
        g_autoptr(GwGradeItem) item = g_object_new(gw_grade_item_get_type(), NULL);
        item->row = gw_grade_row_ref(row);
        g_list_store_insert_sorted(self->items, item, compare_in_roster, NULL);
    }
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
