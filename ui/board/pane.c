#include "ui/board/pane.h"

typedef struct {
    GwDocument *document;
    GwChanges missed;
    gboolean updating;
} GwPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GwPane, gw_pane, GTK_TYPE_BOX)

enum { PROP_DOCUMENT = 1 };

GwDocument *gw_pane_document(gpointer pane)
{
    return ((const GwPanePrivate *)gw_pane_get_instance_private(pane))->document;
}

gboolean gw_pane_is_updating(gpointer pane)
{
    return ((const GwPanePrivate *)gw_pane_get_instance_private(pane))->updating;
}

static void update(GwPane *self, GwChanges changes)
{
    GwPanePrivate *state = gw_pane_get_instance_private(self);
    const gboolean was_updating = state->updating;
    state->updating = TRUE;
    state->missed = 0;
    if (changes != 0 && GW_PANE_GET_CLASS(self)->update != NULL)
        GW_PANE_GET_CLASS(self)->update(self, state->document, changes);
    state->updating = was_updating;
}

void gw_pane_refresh(gpointer pane)
{
    update(pane, GW_CHANGED_ALL);
}

static void document_changed(GwPane *self, GwChanges changes)
{
    GwPanePrivate *state = gw_pane_get_instance_private(self);
    state->missed |= changes;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        update(self, state->missed);
}

static void gw_pane_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gw_pane_parent_class)->map(widget);
    document_changed(GW_PANE(widget), 0);
}

static void gw_pane_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GwPane *self = GW_PANE(object);
    GwPanePrivate *state = gw_pane_get_instance_private(self);
    g_return_if_fail(state->document == NULL);
    state->document = g_value_dup_object(value);
    if (GW_PANE_GET_CLASS(self)->set_up != NULL)
        GW_PANE_GET_CLASS(self)->set_up(self, state->document);
    g_signal_connect_object(state->document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED);
    gw_pane_refresh(self);
    state->updating = FALSE;
}

static void gw_pane_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, gw_pane_document(object));
}

/* The children are going, so nothing may reach them any more. */
static void gw_pane_dispose(GObject *object)
{
    GwPanePrivate *state = gw_pane_get_instance_private(GW_PANE(object));
    if (state->document != NULL)
        g_signal_handlers_disconnect_by_data(state->document, object);
    state->updating = TRUE;
    G_OBJECT_CLASS(gw_pane_parent_class)->dispose(object);
}

static void gw_pane_finalize(GObject *object)
{
    GwPanePrivate *state = gw_pane_get_instance_private(GW_PANE(object));
    g_clear_object(&state->document);
    G_OBJECT_CLASS(gw_pane_parent_class)->finalize(object);
}

static void gw_pane_class_init(GwPaneClass *class)
{
    G_OBJECT_CLASS(class)->set_property = gw_pane_set_property;
    G_OBJECT_CLASS(class)->get_property = gw_pane_get_property;
    G_OBJECT_CLASS(class)->dispose = gw_pane_dispose;
    G_OBJECT_CLASS(class)->finalize = gw_pane_finalize;
    GTK_WIDGET_CLASS(class)->map = gw_pane_map;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_DOCUMENT,
                                    g_param_spec_object("document", NULL, NULL, GW_TYPE_DOCUMENT,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void gw_pane_init(GwPane *self)
{
    GwPanePrivate *state = gw_pane_get_instance_private(self);
    state->updating = TRUE;
}
