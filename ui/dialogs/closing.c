#include "ui/dialogs/closing.h"

#include "ui/dialogs/saving.h"
#include "ui/widgets/ask.h"

/*
 * Closing the window walks through the editors in order. Nothing is thrown away until the last question is
 * answered, so Cancel leaves even a document that was to be discarded.
 */
typedef struct {
    GwWindow *window;
    GwDocument *document; /* the one asked about; borrowed, since the question is modal */
    gboolean whole_window;
} Closing;

enum { CANCEL, DISCARD, SAVE };

static void ask_from(GwWindow *window, guint first);

static void go_on(GwWindow *window, GwDocument *document, gpointer whole_window)
{
    g_autoptr(GPtrArray) editors = gw_window_list_editors(window);
    for (guint i = 0; i < editors->len; i++) {
        if (gw_document_view_document(editors->pdata[i]) != document)
            continue;
        if (whole_window != NULL)
            ask_from(window, i + 1);
        else
            gw_window_remove(window, editors->pdata[i]);
        return;
    }
}

static void answered(int button, gpointer data)
{
    g_autofree Closing *closing = data;
    g_object_set_data(G_OBJECT(closing->window), "closing", NULL);
    if (button == SAVE)
        gw_save(closing->window, closing->document, GW_SAVE_IN_PLACE, go_on,
                GINT_TO_POINTER(closing->whole_window));
    else if (button == DISCARD)
        go_on(closing->window, closing->document, GINT_TO_POINTER(closing->whole_window));
}

static void ask(GwWindow *window, GwDocumentView *editor, gboolean whole_window)
{
    if (g_object_get_data(G_OBJECT(window), "closing") != NULL)
        return;
    Closing *closing = g_new(Closing, 1);
    *closing = (Closing){window, gw_document_view_document(editor), whole_window};
    g_object_set_data(G_OBJECT(window), "closing", closing);
    gw_window_show_editor(window, editor);
    g_autofree char *heading =
        g_strdup_printf(_("Save the changes to “%s”?"), gw_document_name(closing->document));
    gw_ask(
        GTK_WINDOW(window),
        &(GwPrompt){
            heading, _("They are lost if you do not."), {_("_Cancel"), _("_Discard"), _("_Save")}, DISCARD},
        answered, closing);
}

static void ask_from(GwWindow *window, guint first)
{
    g_autoptr(GPtrArray) editors = gw_window_list_editors(window);
    for (guint i = first; i < editors->len; i++) {
        if (gw_document_is_modified(gw_document_view_document(editors->pdata[i]))) {
            ask(window, editors->pdata[i], TRUE);
            return;
        }
    }
    gtk_window_destroy(GTK_WINDOW(window));
}

void gw_close_document(GwWindow *window)
{
    if (gw_document_is_modified(gw_window_document(window)))
        ask(window, gw_window_editor(window), FALSE);
    else
        gw_window_remove(window, gw_window_editor(window));
}

void gw_close_window(GwWindow *window)
{
    ask_from(window, 0);
}
