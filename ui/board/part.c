#include "ui/board/part.h"

#define PART_KEY "gw-part"
#define MISSED_KEY "gw-missed-changes"

static void free_part(gpointer data)
{
    GwPart *part = data;
    g_object_unref(part->document);
    g_free(part);
}

/* The children are going, so nothing may reach them any more. */
static void stop(GtkWidget *widget)
{
    GwPart *part = gw_part_of(widget);
    g_signal_handlers_disconnect_by_data(part->document, widget);
    part->updating = TRUE;
    if (part->clear != NULL)
        part->clear(part);
    part->clear = NULL;
}

gpointer gw_part_alloc(gsize size, GtkWidget *widget, GwDocument *document)
{
    GwPart *part = g_malloc0(size);
    part->widget = widget;
    part->document = g_object_ref(document);
    g_object_set_data_full(G_OBJECT(widget), PART_KEY, part, free_part);
    g_signal_connect(widget, "destroy", G_CALLBACK(stop), NULL);
    return part;
}

gpointer gw_part_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), PART_KEY);
}

static void update_now(GwPart *part, GwChanges changes)
{
    const gboolean was_updating = part->updating;
    part->updating = TRUE;
    part->update(part, changes);
    part->updating = was_updating;
}

static void document_changed(gpointer widget, GwChanges changes)
{
    changes |= GPOINTER_TO_UINT(g_object_steal_data(widget, MISSED_KEY));
    if (!gtk_widget_get_mapped(widget))
        g_object_set_data(widget, MISSED_KEY, GUINT_TO_POINTER(changes));
    else if (changes != 0)
        update_now(gw_part_of(widget), changes);
}

static void catch_up(GtkWidget *widget)
{
    document_changed(widget, 0);
}

GtkWidget *gw_part_start(GwPart *part, void (*update)(gpointer self, GwChanges changes))
{
    part->update = update;
    g_signal_connect_swapped(part->document, "changed", G_CALLBACK(document_changed), part->widget);
    g_signal_connect_after(part->widget, "map", G_CALLBACK(catch_up), NULL);
    update_now(part, GW_CHANGED_ALL);
    return part->widget;
}
