#include "ui/panel/route-list.h"

#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

struct _GwRouteList {
    GwPane parent;
    GwTableView *table;
};

G_DEFINE_FINAL_TYPE(GwRouteList, gw_route_list, GW_TYPE_PANE)

static void fill_row(gpointer data, int row, char **texts)
{
    const GwResult *result = gw_document_shown_result(gw_pane_document(data));
    if (result == NULL || gw_result_count_legs(result) == 0) {
        texts[0] = g_strdup(_("There is no route to show."));
    } else if (row < gw_result_count_legs(result)) {
        const GwLeg leg = gw_result_leg(result, row);
        texts[0] = g_strdup_printf("%d.  %s → %s%s%s", row + 1, leg.from.text, leg.to.text,
                                   *leg.note.text != '\0' ? "\n" : "", leg.note.text);
    }
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwRouteList *self = GW_ROUTE_LIST(pane);
    const GwResult *result = gw_document_shown_result(document);
    if (changes & GW_CHANGED_RESULT)
        gw_table_view_update(self->table, result != NULL ? MAX(gw_result_count_legs(result), 1) : 1, -1);
}

static void gw_route_list_class_init(GwRouteListClass *class)
{
    GW_PANE_CLASS(class)->update = update;
}

static void gw_route_list_init(GwRouteList *self)
{
    static const GwTableKind kind = {.widths = {30}, .lines = 2, .fill = fill_row};
    self->table = g_object_new(GW_TYPE_TABLE_VIEW, NULL);
    gw_table_view_set_up(self->table, _("Route"), &kind, self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->table));
}
