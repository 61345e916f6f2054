#include "ui/solution/source-editor.h"

#include <gtksourceview/gtksource.h>

#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"

/* So many letters at once were not typed. */
enum { FEWEST_PASTED = 8 };

/* A line is laid out whole at every key. In characters. */
enum { LONGEST_LINE = 5000, SHOWN_OF_A_LONG_LINE = 200 };

static const struct {
    const char *category, *icon;
    GdkRGBA ground;
} mark_kinds[GW_N_MARK_KINDS] = {
    [GW_MARK_ERROR] = {"error", "dialog-error-symbolic", {0.9F, 0.25F, 0.05F, 0.2F}},
    [GW_MARK_WARNING] = {"warning", "dialog-warning-symbolic", {1, 0.75F, 0.1F, 0.22F}},
};

struct _GwSourceEditor {
    GtkBox parent;
    GwSourceFile *source;
    GtkWidget *conflict, *too_long, *remark, *search_bar, *search, *view;
    GtkTextBuffer *buffer;
    const GwLanguage *language; /* that it is coloured as */
    GtkSourceSearchContext *matches;
    GHashTable *remarks; /* each GtkSourceMark to its text */
    GtkTextMark *revealed;
    int step_line;
    gboolean is_loading, is_undoing, was_pasted;
};

G_DEFINE_FINAL_TYPE(GwSourceEditor, gw_source_editor, GTK_TYPE_BOX)

static guint line_chosen_signal;

static void tell_source(GwSourceEditor *self)
{
    if (self->is_loading || !gtk_text_view_get_editable(GTK_TEXT_VIEW(self->view)))
        return;
    g_autofree char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    const GwSourceChange how = self->was_pasted ? GW_SOURCE_PASTED : GW_SOURCE_TYPED;
    self->was_pasted = FALSE;
    gw_source_file_set_text(self->source, text, how);
}

static void pasted(GwSourceEditor *self)
{
    self->was_pasted = TRUE;
    tell_source(self);
}

static gboolean makes_a_long_line(const GtkTextIter *place, const char *text, int length)
{
    int characters = gtk_text_iter_get_line_offset(place);
    GtkTextIter end = *place;
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    const int after = gtk_text_iter_get_line_offset(&end) - characters;
    for (const char *at = text; at < text + length && characters <= LONGEST_LINE; at = g_utf8_next_char(at))
        characters = *at == '\n' ? 0 : characters + 1;
    return characters + after > LONGEST_LINE;
}

/* A drop has no signal of its own, so it is told by its size. */
static void inserting(GwSourceEditor *self, const GtkTextIter *place, const char *text, int length)
{
    g_autoptr(GError) error = NULL;
    if (!self->is_loading && !self->is_undoing &&
        !gw_source_check_size(strlen(gw_source_file_text(self->source)) + (gsize)length, &error)) {
        g_autofree char *sentence = g_strdup_printf(_("Nothing was added, because %s."), error->message);
        gw_widget_notify(self, sentence);
        g_signal_stop_emission_by_name(self->buffer, "insert-text");
        return;
    }
    if (!self->is_loading && !self->is_undoing && makes_a_long_line(place, text, length)) {
        g_autofree char *sentence = g_strdup_printf(
            _("Nothing was added, because a line in the editor can have at most %s characters. Paste the whole program on the board to run it."),
            gw_number(LONGEST_LINE).text);
        gw_widget_notify(self, sentence);
        g_signal_stop_emission_by_name(self->buffer, "insert-text");
        return;
    }
    int letters = 0;
    for (const char *at = text; at < text + length && letters < FEWEST_PASTED; at = g_utf8_next_char(at))
        letters += !g_ascii_isspace(*at);
    self->was_pasted = !self->is_loading && !self->is_undoing && letters >= FEWEST_PASTED;
}

static void toggle_undoing(GwSourceEditor *self)
{
    self->is_undoing = !self->is_undoing;
}

/* The text to show. One with a line that is too long is shown cut, and so cannot be edited. */
static char *fit_lines(GwSourceEditor *self)
{
    g_auto(GStrv) lines = g_strsplit(gw_source_file_text(self->source), "\n", -1);
    g_autofree char *sentence = NULL;
    for (int i = 0; lines[i] != NULL; i++) {
        const glong length = g_utf8_strlen(lines[i], -1);
        if (length <= LONGEST_LINE)
            continue;
        if (sentence == NULL)
            sentence = g_strdup_printf(
                _("Line %d has %s characters, and the editor takes at most %s. So this source cannot be edited here. Run and Check use all of it."),
                i + 1, gw_number(length).text, gw_number(LONGEST_LINE).text);
        g_strlcpy(g_utf8_offset_to_pointer(lines[i], SHOWN_OF_A_LONG_LINE), "…", sizeof "…");
    }
    gw_label_show(self->too_long, sentence);
    gtk_text_view_set_editable(GTK_TEXT_VIEW(self->view), sentence == NULL);
    return g_strjoinv("\n", lines);
}

/* As one step that can be undone, with the cursor left on its line. */
static void load(GwSourceEditor *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &start, gtk_text_buffer_get_insert(self->buffer));
    const int line = gtk_text_iter_get_line(&start);
    const gboolean was_whole = gtk_text_view_get_editable(GTK_TEXT_VIEW(self->view));
    g_autofree char *text = fit_lines(self);
    /* Undoing must never bring a cut text back. */
    const gboolean can_be_undone = was_whole && gtk_text_view_get_editable(GTK_TEXT_VIEW(self->view));
    self->is_loading = TRUE;
    (can_be_undone ? gtk_text_buffer_begin_user_action
                   : gtk_text_buffer_begin_irreversible_action)(self->buffer);
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, text, -1);
    (can_be_undone ? gtk_text_buffer_end_user_action : gtk_text_buffer_end_irreversible_action)(self->buffer);
    self->is_loading = FALSE;
    gtk_text_buffer_get_iter_at_line(self->buffer, &start, line);
    gtk_text_buffer_place_cursor(self->buffer, &start);
}

static GtkSourceMark *add_mark(GwSourceEditor *self, const char *category, int line)
{
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_line(self->buffer, &place, MAX(line - 1, 0));
    return gtk_source_buffer_create_source_mark(GTK_SOURCE_BUFFER(self->buffer), NULL, category, &place);
}

static void remove_marks(GwSourceEditor *self, const char *category)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_source_buffer_remove_source_marks(GTK_SOURCE_BUFFER(self->buffer), &start, &end, category);
}

static void source_changed(GwSourceEditor *self, GwSourceChange change)
{
    if (change == GW_SOURCE_RELOADED) {
        load(self);
        gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self->view),
                                           gtk_text_buffer_get_insert(self->buffer));
    }

    if (gw_source_file_remark(self->source)->line == 0 && gtk_widget_get_visible(self->remark)) {
        gw_label_show(self->remark, NULL);
        remove_marks(self, "remark");
    }
    gtk_widget_set_visible(self->conflict, gw_source_file_is_in_conflict(self->source));
    const GwLanguage *language = gw_source_file_language(self->source);
    language = language != NULL || g_str_has_suffix(gw_work_name(self->source), ".md")
                   ? language
                   : gw_text_guess_language(gw_source_file_text(self->source));
    if (change != GW_SOURCE_STATUS && language == self->language)
        return;
    self->language = language;
    g_autofree char *name = language != NULL && language->extensions[0] != NULL
                                ? g_strconcat("a.", language->extensions[0], NULL)
                                : g_strdup(gw_work_name(self->source));
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_language_manager_guess_language(gtk_source_language_manager_get_default(), name, NULL));
}

static void keep_mine(GwSourceEditor *self)
{
    gw_source_file_resolve(self->source, FALSE);
}

static void load_the_file(GwSourceEditor *self)
{
    gw_source_file_resolve(self->source, TRUE);
}

static void select_range(GwSourceEditor *self, const GtkTextIter *start, const GtkTextIter *end)
{
    gtk_text_buffer_select_range(self->buffer, start, end);
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view), gtk_text_buffer_get_insert(self->buffer), 0.15,
                                 FALSE, 0, 0);
}

typedef enum { FIND_HERE, FIND_NEXT, FIND_PREVIOUS } Find;

static void find(GwSourceEditor *self, Find which)
{
    GtkTextIter from[2];
    GtkTextIter found[2];
    gtk_text_buffer_get_selection_bounds(self->buffer, &from[0], &from[1]);
    const gboolean is_found =
        (which == FIND_PREVIOUS ? gtk_source_search_context_backward : gtk_source_search_context_forward)(
            self->matches, &from[which == FIND_NEXT], &found[0], &found[1], NULL);
    gw_widget_set_class(self->search, "error",
                        !is_found && *gtk_editable_get_text(GTK_EDITABLE(self->search)) != '\0');
    if (is_found)
        select_range(self, &found[0], &found[1]);
}

static void search_changed(GwSourceEditor *self)
{
    gtk_source_search_settings_set_search_text(gtk_source_search_context_get_settings(self->matches),
                                               gtk_editable_get_text(GTK_EDITABLE(self->search)));
    find(self, FIND_HERE);
}

static void find_next(GwSourceEditor *self)
{
    find(self, FIND_NEXT);
}

static void find_previous(GwSourceEditor *self)
{
    find(self, FIND_PREVIOUS);
}

static void stop_search(GwSourceEditor *self)
{
    gtk_widget_grab_focus(self->view);
    gtk_widget_set_visible(self->search_bar, FALSE);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

static gboolean start_search(GtkWidget *editor, GVariant *arguments, gpointer data)
{
    GwSourceEditor *self = GW_SOURCE_EDITOR(editor);
    gtk_widget_set_visible(self->search_bar, TRUE);
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
    return TRUE;
}

static gboolean ignore(GtkWidget *editor, GVariant *arguments, gpointer data)
{
    return TRUE;
}

static char *describe_mark(GwSourceEditor *self, GtkSourceMark *mark)
{
    return g_strdup(g_hash_table_lookup(self->remarks, mark));
}

void gw_source_editor_set_marks(GwSourceEditor *self, const GArray *marks)
{
    for (GwMarkKind kind = 0; kind < GW_N_MARK_KINDS; kind++)
        remove_marks(self, mark_kinds[kind].category);
    g_hash_table_remove_all(self->remarks);
    g_autofree char *path = gw_source_file_path(self->source);
    for (guint i = 0; i < marks->len; i++) {
        const GwMark *mark = &g_array_index(marks, GwMark, i);
        if (g_str_equal(mark->path, path))
            g_hash_table_insert(self->remarks, add_mark(self, mark_kinds[mark->kind].category, mark->line),
                                g_strdup(mark->text));
    }
}

void gw_source_editor_go_to(GwSourceEditor *self, int line)
{
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_line(self->buffer, &place, MAX(line - 1, 0));
    while (!gtk_text_iter_ends_line(&place) && g_unichar_isspace(gtk_text_iter_get_char(&place)))
        gtk_text_iter_forward_char(&place);
    select_range(self, &place, &place);
    gtk_widget_grab_focus(self->view);
}

void gw_source_editor_reveal(GwSourceEditor *self, int line)
{
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_line(self->buffer, &place, line - 1);
    gtk_text_buffer_move_mark(self->buffer, self->revealed, &place);
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view), self->revealed, 0.1, FALSE, 0, 0);
}

void gw_source_editor_mark_step(GwSourceEditor *self, int line)
{
    if (line == self->step_line)
        return;
    self->step_line = line;
    remove_marks(self, "step");
    remove_marks(self, "step-icon");
    if (line == 0)
        return;
    /* Two icons on one line would be drawn over each other. */
    g_autoptr(GSList) others =
        gtk_source_buffer_get_source_marks_at_line(GTK_SOURCE_BUFFER(self->buffer), line - 1, NULL);
    add_mark(self, "step", line);
    if (others == NULL)
        add_mark(self, "step-icon", line);
}

static gboolean choose_line(GwSourceEditor *self, const GtkTextIter *place)
{
    if (self->step_line == 0)
        return FALSE;
    g_signal_emit(self, line_chosen_signal, 0, gtk_text_iter_get_line(place) + 1);
    return TRUE;
}

static void gutter_pressed(GwSourceEditor *self, int presses, double x, double y, GtkGesture *gesture)
{
    GtkTextIter place;
    int top = 0;
    gtk_text_view_window_to_buffer_coords(GTK_TEXT_VIEW(self->view), GTK_TEXT_WINDOW_LEFT, 0, (int)y, NULL,
                                          &top);
    gtk_text_view_get_line_at_y(GTK_TEXT_VIEW(self->view), &place, top, NULL);
    gtk_gesture_set_state(gesture,
                          choose_line(self, &place) ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
}

static gboolean choose_cursors_line(GtkWidget *editor, GVariant *arguments, gpointer data)
{
    GwSourceEditor *self = GW_SOURCE_EDITOR(editor);
    GtkTextIter place;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &place, gtk_text_buffer_get_insert(self->buffer));
    return choose_line(self, &place);
}

void gw_source_editor_replace_line(GwSourceEditor *self, int line, const char *text)
{
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(self->buffer, &start, line - 1);
    GtkTextIter end = start;
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    self->is_loading = TRUE;
    gtk_text_buffer_begin_user_action(self->buffer);
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, text, -1);
    gtk_text_buffer_end_user_action(self->buffer);
    self->is_loading = FALSE;
    tell_source(self);
    gw_source_editor_go_to(self, line);
}

static void restyle(GwSourceEditor *self)
{
    const gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   is_dark ? "Adwaita-dark" : "Adwaita"));
    gtk_text_view_set_wrap_mode(GTK_TEXT_VIEW(self->view),
                                g_settings_get_boolean(gw_preferences(), "wrap-lines") ? GTK_WRAP_WORD_CHAR
                                                                                       : GTK_WRAP_NONE);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GW_SOURCE_EDITOR(widget)->view);
}

GwSourceFile *gw_source_editor_source(GwSourceEditor *self)
{
    return self->source;
}

static void listen(GwSourceEditor *self, gpointer to, const char *signal, GCallback handler,
                   GConnectFlags flags)
{
    g_signal_connect_object(to, signal, handler, self, G_CONNECT_SWAPPED | flags);
}

static void show_remark(GwSourceEditor *self, const GwMark *remark)
{
    g_autofree char *sentence = g_strdup_printf(_("Line %d: %s"), remark->line, remark->text);
    GtkSourceView *view = GTK_SOURCE_VIEW(self->view);
    gw_label_show(self->remark, sentence);
    gtk_source_view_set_mark_attributes(
        view, "remark", gtk_source_view_get_mark_attributes(view, mark_kinds[remark->kind].category, NULL),
        0);
    add_mark(self, "remark", remark->line);
    gw_source_editor_reveal(self, remark->line);
}

GtkWidget *gw_source_editor_new(GwSourceFile *source)
{
    GwSourceEditor *self = g_object_new(GW_TYPE_SOURCE_EDITOR, NULL);
    self->source = g_object_ref(source);
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    load(self);
    gtk_text_buffer_end_irreversible_action(self->buffer);
    source_changed(self, GW_SOURCE_STATUS);
    gtk_source_view_set_insert_spaces_instead_of_tabs(GTK_SOURCE_VIEW(self->view),
                                                      strstr(gw_source_file_text(source), "\n\t") == NULL);
    if (gw_source_file_remark(source)->line > 0)
        show_remark(self, gw_source_file_remark(source));
    restyle(self);
    listen(self, adw_style_manager_get_default(), "notify::dark", G_CALLBACK(restyle), 0);
    listen(self, gw_preferences(), "changed::wrap-lines", G_CALLBACK(restyle), 0);
    listen(self, source, "changed", G_CALLBACK(source_changed), 0);
    listen(self, self->buffer, "changed", G_CALLBACK(tell_source), 0);
    listen(self, self->buffer, "insert-text", G_CALLBACK(inserting), 0);
    listen(self, self->buffer, "paste-done", G_CALLBACK(pasted), 0);
    for (int i = 0; i < 4; i++)
        listen(self, self->buffer, i < 2 ? "undo" : "redo", G_CALLBACK(toggle_undoing),
               i % 2 == 0 ? 0 : G_CONNECT_AFTER);
    return GTK_WIDGET(self);
}

/* GTK 4.8 ends a scroll that is still gliding twice, and complains. Setting a value ends it first. */
static void gw_source_editor_unmap(GtkWidget *widget)
{
    GtkScrollable *view = GTK_SCROLLABLE(GW_SOURCE_EDITOR(widget)->view);
    GtkAdjustment *const scrolls[] = {gtk_scrollable_get_hadjustment(view),
                                      gtk_scrollable_get_vadjustment(view)};
    for (gsize i = 0; i < G_N_ELEMENTS(scrolls); i++)
        gtk_adjustment_set_value(scrolls[i], gtk_adjustment_get_value(scrolls[i]));
    GTK_WIDGET_CLASS(gw_source_editor_parent_class)->unmap(widget);
}

static void gw_source_editor_dispose(GObject *object)
{
    GwSourceEditor *self = GW_SOURCE_EDITOR(object);
    g_signal_handlers_disconnect_by_data(adw_style_manager_get_default(), self);
    g_signal_handlers_disconnect_by_data(gw_preferences(), self);
    if (self->source != NULL)
        g_signal_handlers_disconnect_by_data(self->source, self);
    self->is_loading = TRUE;
    g_signal_handlers_disconnect_by_data(self->search, self);
    g_clear_object(&self->source);
    g_clear_object(&self->matches);
    g_clear_pointer(&self->remarks, g_hash_table_unref);
    G_OBJECT_CLASS(gw_source_editor_parent_class)->dispose(object);
}

static void gw_source_editor_class_init(GwSourceEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    G_OBJECT_CLASS(class)->dispose = gw_source_editor_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/source-editor.ui"));
    GW_BIND_CHILDREN(widget_class, GwSourceEditor, conflict, too_long, remark, search_bar, search, view);
    gtk_widget_class_bind_template_callback(widget_class, keep_mine);
    gtk_widget_class_bind_template_callback(widget_class, load_the_file);
    gtk_widget_class_bind_template_callback(widget_class, search_changed);
    gtk_widget_class_bind_template_callback(widget_class, find_next);
    gtk_widget_class_bind_template_callback(widget_class, find_previous);
    gtk_widget_class_bind_template_callback(widget_class, stop_search);
    gtk_source_init();
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    widget_class->grab_focus = grab_focus;
    widget_class->unmap = gw_source_editor_unmap;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_f, GDK_CONTROL_MASK, start_search, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F4, 0, choose_cursors_line, NULL);
    line_chosen_signal = GW_SIGNAL_NEW(class, "line-chosen", 1, G_TYPE_INT);
    /* In the editor, these must not reach the board, even when the text has no use for them. */
    for (const char *key = "zydlrt"; *key != '\0'; key++)
        gtk_widget_class_add_binding(widget_class, (guint)*key, GDK_CONTROL_MASK, ignore, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, ignore, NULL);
}

static void set_up_stepping(GwSourceEditor *self)
{
    GtkSourceView *view = GTK_SOURCE_VIEW(self->view);
    g_autoptr(GtkSourceMarkAttributes) ground =
        g_object_new(GTK_SOURCE_TYPE_MARK_ATTRIBUTES, "background", &GW_STEP_GROUND, NULL);
    g_autoptr(GtkSourceMarkAttributes) icon =
        g_object_new(GTK_SOURCE_TYPE_MARK_ATTRIBUTES, "icon-name", "media-playback-start-symbolic", NULL);
    gtk_source_view_set_mark_attributes(view, "step", ground, GW_N_MARK_KINDS + 1);
    gtk_source_view_set_mark_attributes(view, "step-icon", icon, 0);
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    self->revealed = gtk_text_buffer_create_mark(self->buffer, NULL, &start, TRUE);

    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    listen(self, click, "pressed", G_CALLBACK(gutter_pressed), 0);
    gtk_widget_add_controller(GTK_WIDGET(gtk_source_view_get_gutter(view, GTK_TEXT_WINDOW_LEFT)), click);
}

static void gw_source_editor_init(GwSourceEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->view));
    self->remarks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    self->matches = gtk_source_search_context_new(GTK_SOURCE_BUFFER(self->buffer), NULL);
    gtk_source_search_settings_set_wrap_around(gtk_source_search_context_get_settings(self->matches), TRUE);
    for (GwMarkKind kind = 0; kind < GW_N_MARK_KINDS; kind++) {
        g_autoptr(GtkSourceMarkAttributes) look =
            g_object_new(GTK_SOURCE_TYPE_MARK_ATTRIBUTES, "icon-name", mark_kinds[kind].icon, "background",
                         &mark_kinds[kind].ground, NULL);
        listen(self, look, "query-tooltip-text", G_CALLBACK(describe_mark), 0);
        gtk_source_view_set_mark_attributes(GTK_SOURCE_VIEW(self->view), mark_kinds[kind].category, look,
                                            GW_N_MARK_KINDS - kind);
    }
    set_up_stepping(self);
}
