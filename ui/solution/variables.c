#include "ui/solution/variables.h"

#include "ui/solution/source-editor.h"
#include "ui/widgets/widgets.h"

/* In characters. A paragraph is laid out whole, so a long value is broken into several. */
enum { LONGEST_VALUE = 24, LONGEST_PARAGRAPH = 400 };
enum { USUAL_HEIGHT = 62, WHOLE_HEIGHT = 160 };

struct _GwVariables {
    GtkBox parent;
    GtkScrolledWindow *scroller;
    GtkTextView *view;
    GtkToggleButton *whole;
    GtkTextMark *changed; /* the first that has */
    GwFootage *footage;
    int step;
};

G_DEFINE_FINAL_TYPE(GwVariables, gw_variables, GTK_TYPE_BOX)

static char *describe(const GwInScope *variable, gboolean is_whole)
{
    g_autofree char *value = gw_value_text(variable->value, is_whole ? G_MAXINT : LONGEST_VALUE);
    GString *text = g_string_new(variable->has_just_changed ? GW_CHANGED_SIGN : "\u00A0");
    g_string_append_printf(text, "%s\u00A0=\u00A0", variable->name);
    int length = 0;
    for (const char *at = value; *at != '\0'; at = g_utf8_next_char(at)) {
        if (++length > LONGEST_PARAGRAPH * (*at == ' ' ? 1 : 2)) {
            g_string_append_c(text, '\n');
            length = 0;
        }
        /* Side by side, a line may break only between variables. */
        g_string_append_unichar(text, *at == ' ' && !is_whole ? 0xA0 : g_utf8_get_char(at));
    }
    return g_string_free(text, FALSE);
}

static void fill(GwVariables *self)
{
    const gboolean is_whole = gtk_toggle_button_get_active(self->whole);
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
    gtk_scrolled_window_set_min_content_height(self->scroller, is_whole ? WHOLE_HEIGHT : USUAL_HEIGHT);
    gtk_text_buffer_set_text(buffer, "", 0);
    if (self->footage == NULL)
        return;
    g_autoptr(GArray) variables = gw_inside_list_variables((const GwInside *)self->footage, self->step);
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(buffer, &end);
    gboolean any_changed = FALSE;
    for (guint i = 0; i < variables->len; i++) {
        const GwInScope *variable = &g_array_index(variables, GwInScope, i);
        g_autofree char *text = describe(variable, is_whole);
        if (i > 0)
            gtk_text_buffer_insert(buffer, &end, is_whole ? "\n" : " ", -1);
        if (variable->has_just_changed && !any_changed)
            gtk_text_buffer_move_mark(buffer, self->changed, &end);
        any_changed |= variable->has_just_changed;
        gtk_text_buffer_insert_with_tags_by_name(buffer, &end, text, -1,
                                                 variable->has_just_changed ? "changed" : NULL, NULL);
    }
    if (any_changed)
        gtk_text_view_scroll_mark_onscreen(self->view, self->changed);
}

void gw_variables_show(GwVariables *self, const GwInside *inside, int step)
{
    if ((const GwInside *)self->footage == inside && self->step == step)
        return;
    g_clear_pointer(&self->footage, gw_footage_unref);
    self->footage = inside != NULL ? gw_footage_ref((GwFootage *)inside) : NULL;
    self->step = step;
    fill(self);
}

static void gw_variables_finalize(GObject *object)
{
    g_clear_pointer(&GW_VARIABLES(object)->footage, gw_footage_unref);
    G_OBJECT_CLASS(gw_variables_parent_class)->finalize(object);
}

static void gw_variables_class_init(GwVariablesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_variables_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/variables.ui"));
    GW_BIND_CHILDREN(widget_class, GwVariables, scroller, view, whole);
    gtk_widget_class_bind_template_callback(widget_class, fill);
}

static void gw_variables_init(GwVariables *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    gtk_text_buffer_create_tag(buffer, "changed", "weight", PANGO_WEIGHT_BOLD, "background-rgba",
                               &GW_STEP_GROUND, NULL);
    self->changed = gtk_text_buffer_create_mark(buffer, NULL, &start, TRUE);
    fill(self);
}
