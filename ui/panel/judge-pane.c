#include "ui/panel/judge-pane.h"

#include "core/base/error.h"
#include "core/formats/judge-text.h"
#include "core/problems/catalog.h"
#include "ui/document/document-edits.h"
#include "ui/widgets/widgets.h"

/* Past so many numbers, the pane shows only the start of the text, read-only. */
enum { MOST_EDITABLE_NUMBERS = 12000, SHOWN_LINES = 500, MOST_PASTED_BYTES = 256 << 10 };

struct _GwJudgePane {
    GwPane parent;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *message, *revert;
    gboolean is_typing; /* the change comes from the text, which must be left as the user has it */
    guint pending;
};

G_DEFINE_FINAL_TYPE(GwJudgePane, gw_judge_pane, GW_TYPE_PANE)

static void say(GwJudgePane *self, const char *message, gboolean is_error)
{
    gtk_label_set_text(GTK_LABEL(self->message), message != NULL ? message : "");
    gtk_widget_set_visible(self->message, message != NULL);
    gw_widget_set_class(self->message, "error", is_error);
}

static char *buffer_text(GwJudgePane *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    return gtk_text_buffer_get_text(self->buffer, &start, &end, FALSE);
}

static void mark_error(GwJudgePane *self, const GError *error)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, "error", &start, &end);
    if (error == NULL) {
        say(self, NULL, FALSE);
        return;
    }
    const GwLocation location = gw_error_location(error);
    gtk_text_buffer_get_iter_at_line_offset(self->buffer, &start, MAX(location.line - 1, 0),
                                            MAX(location.column - 1, 0));
    end = start;
    gtk_text_iter_forward_chars(&end, location.length);
    if (location.length == 0)
        gtk_text_iter_set_line_offset(&start, 0);
    gtk_text_buffer_apply_tag_by_name(self->buffer, "error", &start, &end);
    g_autofree char *message =
        g_strdup_printf(_("Line %d, column %d: %s"), location.line, location.column, error->message);
    say(self, message, TRUE);
}

/* Unfinished cases are not in the text, and typing must not cost them their place. */
static void keep_unfinished(GwScenario *typed, GwDocument *document)
{
    const GwScenario *scenario = gw_document_scenario(document);
    const int finished = gw_scenario_count(typed);
    int room = finished;
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        room -= gw_case_is_finished(gw_scenario_case(scenario, i));
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        /* A case that was typed in addition takes the place of an unfinished one. */
        if (!gw_case_is_finished(gw_scenario_case(scenario, i)) && room-- <= 0)
            g_ptr_array_insert(typed->cases, MIN(i, gw_scenario_count(typed)),
                               gw_case_ref(gw_scenario_case(scenario, i)));
    }
}

static gboolean read_text(gpointer data)
{
    GwJudgePane *self = data;
    self->pending = 0;
    g_autofree char *text = buffer_text(self);
    g_autoptr(GError) error = NULL;
    g_autoptr(GwScenario) typed =
        gw_scenario_read_text(text, &gw_catalog, gw_document_problem(gw_pane_document(self)), &error);
    mark_error(self, error);
    const gboolean is_work = typed == NULL && text[strspn(text, " \t\n")] != '\0';
    gw_work_set_typed_text(gw_pane_document(self), is_work ? text : NULL);
    gtk_widget_set_visible(self->revert, typed == NULL);
    if (typed == NULL)
        return G_SOURCE_REMOVE;
    keep_unfinished(typed, gw_pane_document(self));
    self->is_typing = TRUE;
    gw_document_adopt_cases(gw_pane_document(self), typed);
    self->is_typing = FALSE;
    return G_SOURCE_REMOVE;
}

/* Replacing a selection is a deletion and an insertion, and only their end is worth reading. That
 * comes before the next key, which may be the one that quits. */
static void text_changed(GwJudgePane *self)
{
    if (!gw_pane_is_updating(self) && self->pending == 0)
        self->pending = g_idle_add_full(G_PRIORITY_HIGH, read_text, self, NULL);
}

/* A text view freezes on a vast paste. The window can open such an input as a document instead. */
static void guard_paste(GwJudgePane *self, const GtkTextIter *where, const char *text, int length)
{
    if (gw_pane_is_updating(self) ||
        gtk_text_buffer_get_char_count(self->buffer) + length <= MOST_PASTED_BYTES)
        return;
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
    gw_document_notify(gw_pane_document(self),
                       _("That is too long for this pane. Paste it on the board instead."), FALSE);
}

static gboolean is_too_long(const GwScenario *scenario)
{
    const GwUsage usage = gw_scenario_usage(scenario);
    gint64 numbers = 2 * (gint64)usage.cases + (gw_problem_is_painted(scenario->problem) ? usage.cells : 0);
    for (int role = 0; role < GW_MAX_ROLES; role++)
        numbers += 2 * usage.pieces[role];
    return numbers > MOST_EDITABLE_NUMBERS;
}

static void cut_after_lines(char *text, int lines)
{
    for (char *at = text; (at = strchr(at, '\n')) != NULL; at++) {
        if (--lines == 0) {
            at[1] = '\0';
            return;
        }
    }
}

/* Replaces only what differs, so that the view keeps its place and a drag stays quick. */
static void show_text(GwJudgePane *self, const char *text)
{
    g_autofree char *old = buffer_text(self);
    if (!g_str_is_ascii(old)) {
        gtk_text_buffer_set_text(self->buffer, text, -1);
        return;
    }
    int start = 0;
    int old_end = (int)strlen(old);
    int new_end = (int)strlen(text);
    while (start < old_end && old[start] == text[start])
        start++;
    for (; old_end > start && new_end > start && old[old_end - 1] == text[new_end - 1]; new_end--)
        old_end--;
    GtkTextIter from;
    GtkTextIter to;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &from, start);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &to, old_end);
    gtk_text_buffer_delete(self->buffer, &from, &to);
    gtk_text_buffer_insert(self->buffer, &from, text + start, new_end - start);
    if (*old == '\0') {
        gtk_text_buffer_get_start_iter(self->buffer, &from);
        gtk_text_buffer_place_cursor(self->buffer, &from);
    }
}

/* An edit on the board does not take it away: only Revert does. */
static void keep_typed_text(GwJudgePane *self, const char *typed)
{
    g_autofree char *shown = buffer_text(self);
    if (g_str_equal(shown, typed))
        return;
    gtk_text_buffer_set_text(self->buffer, typed, -1);
    self->pending = g_idle_add_full(G_PRIORITY_HIGH, read_text, self, NULL);
}

static void revert(GwJudgePane *self)
{
    gw_work_set_typed_text(gw_pane_document(self), NULL);
    gw_pane_refresh(self);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwJudgePane *self = GW_JUDGE_PANE(pane);
    if (!(changes & GW_CHANGED_SCENARIO) || self->is_typing)
        return;
    if (gw_work_typed_text(document) != NULL) {
        keep_typed_text(self, gw_work_typed_text(document));
        return;
    }
    const GwScenario *scenario = gw_document_scenario(document);
    /* Even the first lines of much terrain would hold up the brush. */
    const gboolean is_left_out = gw_problem_is_painted(scenario->problem) && is_too_long(scenario);
    g_autofree char *text = is_left_out ? NULL : gw_judge_text_write(scenario);
    const gboolean too_long = text != NULL && is_too_long(scenario);
    if (too_long)
        cut_after_lines(text, SHOWN_LINES);
    g_clear_handle_id(&self->pending, g_source_remove);
    /* The text's own undo is for what is typed here. An edit on the board starts it afresh. */
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    show_text(self, text != NULL ? text : "");
    gtk_text_buffer_end_irreversible_action(self->buffer);
    gtk_text_view_set_editable(self->view, !too_long && !is_left_out);
    gtk_text_view_set_wrap_mode(self->view, gw_problem_is_painted(scenario->problem) ? GTK_WRAP_NONE
                                                                                     : GTK_WRAP_WORD_CHAR);
    mark_error(self, NULL);
    gtk_widget_set_visible(self->revert, FALSE);

    g_autofree char *note =
        too_long ? g_strdup_printf(_("Past %s numbers, only the first %d lines are shown, read-only."),
                                   gw_number(MOST_EDITABLE_NUMBERS).text, SHOWN_LINES)
        : is_left_out
            ? g_strdup_printf(_("Past %s cells, the text is not shown. Ctrl+C on the board copies it."),
                              gw_number(MOST_EDITABLE_NUMBERS).text)
        : text == NULL ? g_strdup(_("Finish the case on the board, or type an input here."))
        : !gw_scenario_check_finished(scenario, NULL) ? g_strdup(_("Unfinished cases are not shown here."))
                                                      : NULL;
    say(self, note, FALSE);
}

static void gw_judge_pane_dispose(GObject *object)
{
    GwJudgePane *self = GW_JUDGE_PANE(object);
    g_clear_handle_id(&self->pending, g_source_remove);
    G_OBJECT_CLASS(gw_judge_pane_parent_class)->dispose(object);
}

static void gw_judge_pane_class_init(GwJudgePaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->update = update;
    G_OBJECT_CLASS(class)->dispose = gw_judge_pane_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/judge-pane.ui"));
    GW_BIND_CHILDREN(widget_class, GwJudgePane, view, buffer, message, revert);
    gtk_widget_class_bind_template_callback(widget_class, revert);
    gtk_widget_class_bind_template_callback(widget_class, text_changed);
    gtk_widget_class_bind_template_callback(widget_class, guard_paste);
}

static void gw_judge_pane_init(GwJudgePane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_text_buffer_create_tag(self->buffer, "error", "underline", PANGO_UNDERLINE_ERROR, "background",
                               "rgba(224,60,30,0.3)", NULL);
}
