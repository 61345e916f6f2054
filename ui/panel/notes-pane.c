#include "ui/panel/notes-pane.h"

#include "ui/widgets/widgets.h"

struct _GwNotesPane {
    GwPane parent;
    GtkEditable *title;
    GtkTextBuffer *buffer;
    gboolean is_set_up;
};

G_DEFINE_FINAL_TYPE(GwNotesPane, gw_notes_pane, GW_TYPE_PANE)

static void typed(GwNotesPane *self)
{
    g_autofree char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    if (self->is_set_up)
        gw_document_set_words(gw_pane_document(self), gtk_editable_get_text(self->title), text);
}

static void guard_length(GwNotesPane *self, const GtkTextIter *where, const char *text, int length)
{
    if (!self->is_set_up ||
        gtk_text_buffer_get_char_count(self->buffer) + g_utf8_strlen(text, length) <= GW_LONGEST_NOTES)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    g_autofree char *sentence =
        g_strdup_printf(_("Notes hold at most %s characters."), gw_number(GW_LONGEST_NOTES).text);
    gw_document_notify(gw_pane_document(self), sentence, FALSE);
}

/* Nothing else changes them, so they are read only once. */
static void set_up(GwPane *pane, GwDocument *document)
{
    GwNotesPane *self = GW_NOTES_PANE(pane);
    const GwNotes *notes = &gw_document_scenario(document)->notes;
    gtk_editable_set_text(self->title, notes->title != NULL ? notes->title : "");
    gtk_entry_set_max_length(
        GTK_ENTRY(self->title),
        (int)MAX(GW_LONGEST_TITLE, g_utf8_strlen(gtk_editable_get_text(self->title), -1)));
    gtk_text_buffer_set_text(self->buffer, notes->text != NULL ? notes->text : "", -1);
    self->is_set_up = TRUE;
}

static void gw_notes_pane_class_init(GwNotesPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->set_up = set_up;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/notes-pane.ui"));
    GW_BIND_CHILDREN(widget_class, GwNotesPane, title, buffer);
    gtk_widget_class_bind_template_callback(widget_class, typed);
    gtk_widget_class_bind_template_callback(widget_class, guard_length);
}

static void gw_notes_pane_init(GwNotesPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
