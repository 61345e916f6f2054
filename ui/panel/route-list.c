/* The route, leg by leg. */
#include "ui/panel/panel.h"

#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

typedef struct {
    GwPart part;
    GtkWidget *table;
} List;

static void fill_row(gpointer data, int row, char **texts)
{
    const GwResult *result = gw_document_result(((const GwPart *)data)->document);
    if (result == NULL || gw_result_count_legs(result) == 0) {
        texts[0] = g_strdup(_("There is no route to show."));
    } else if (row < gw_result_count_legs(result)) {
        const GwLeg leg = gw_result_leg(result, row);
        texts[0] = g_strdup_printf("%d.  %s → %s%s%s", row + 1, leg.from.text, leg.to.text,
                                   *leg.note.text != '\0' ? "\n" : "", leg.note.text);
    }
}

static void update(gpointer data, GwChanges changes)
{
    const List *self = data;
    const GwResult *result = gw_document_result(self->part.document);
    if (changes & GW_CHANGED_RESULT)
        gw_table_update(self->table, result != NULL ? MAX(gw_result_count_legs(result), 1) : 1, -1);
}

GtkWidget *gw_route_list_new(GwDocument *document)
{
    static const GwTableKind kind = {{30}, 2, fill_row, NULL};
    List *self = gw_part_new(List, gw_column_new(0), document);
    self->table = gw_pack_wide(self->part.widget, gw_table_new(_("Route"), &kind, self));
    return gw_part_start(&self->part, update);
}
