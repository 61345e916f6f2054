#include "ui/dialogs/export-dialog.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/document/job.h"
#include "ui/document/work-file.h"
#include "ui/draw/export-command.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/transfer.h"
#include "ui/widgets/widgets.h"

enum { PREVIEW_WIDTH = 560, MOST_LAYERS = GW_LAYER_SWEEP + 1 };
enum { MOMENT_RESULT, MOMENT_STEP, MOMENT_EVERY_STEP };

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, GwDialog)

struct _GwExportDialog {
    GwDialog parent;
    GwDocument *document;
    GwRect visible;
    GStrv solution;
    GtkWidget *type, *part, *moment, *step, *width, *theme, *legend, *caption, *aside, *layers[MOST_LAYERS];
    GtkWidget *checks, *preview, *size, *command, *export;
    GwJob *previewing;
    gboolean preview_is_stale;
    char *chosen_path;
    gboolean is_set_up;
};

G_DEFINE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW_TYPE_DIALOG)

/* One figure to make: into a file, or into an image of at most this width. */
typedef struct {
    GtkWindow *window; /* to tell; NULL for a preview */
    GwQuery query;
    GwExport export;
    char *path;
    int most_width;
    cairo_surface_t *image;
    int width, height, steps, files;
    gint done;
} Figure;

static guint chosen(GtkWidget *choice)
{
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(choice));
}

static gboolean checked(GtkWidget *check)
{
    return check != NULL && gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static GwExport chosen_export(GwExportDialog *self)
{
    return (GwExport){
        .step = chosen(self->moment) == MOMENT_RESULT
                    ? GW_STEP_RESULT
                    : gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->step)),
        .every_step = chosen(self->moment) == MOMENT_EVERY_STEP,
        .width = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->width)),
        .theme = chosen(self->theme),
        .legend = checked(self->legend),
        .caption = checked(self->caption),
        .aside = checked(self->aside),
        .region = chosen(self->part) == 0 ? (GwRect){0} : self->visible,
    };
}

static Figure *figure_new(GwExportDialog *self)
{
    Figure *figure = g_new0(Figure, 1);
    figure->query = gw_query_hold(gw_document_query(self->document));
    figure->query.layers = 0;
    for (int i = 0; i < MOST_LAYERS; i++)
        figure->query.layers |= (guint)checked(self->layers[i]) << i;
    figure->export = chosen_export(self);
    return figure;
}

static void figure_free(gpointer data)
{
    Figure *figure = data;
    g_clear_object(&figure->window);
    gw_query_release(&figure->query);
    g_free(figure->path);
    g_clear_pointer(&figure->image, cairo_surface_destroy);
    g_free(figure);
}

static void figure_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Figure *figure = data;
    g_autoptr(GwResult) result = gw_solve(&figure->query, cancel);
    if (result == NULL) {
        gw_fail_cancelled(error);
        return;
    }
    figure->steps = gw_result_count_steps(result);
    figure->export.step = MIN(figure->export.step, figure->steps - 1);
    g_auto(GwFrame) frame = gw_export_frame(result, &figure->export);
    figure->width = frame.width;
    figure->height = frame.height;
    if (figure->path != NULL)
        gw_export_write(result, &figure->export, figure->path, cancel, &figure->done, error);
    else
        figure->image = gw_frame_image(&frame, figure->most_width, error);
}

static void refresh(GwExportDialog *self);

static void preview_done(gpointer owner, gpointer data, const GError *error)
{
    GwExportDialog *self = owner;
    Figure *figure = data;
    g_autoptr(GdkTexture) texture = error == NULL ? gw_texture_new(g_steal_pointer(&figure->image)) : NULL;
    gtk_picture_set_paintable(GTK_PICTURE(self->preview), GDK_PAINTABLE(texture));
    gtk_inscription_set_text(
        GTK_INSCRIPTION(self->size),
        error != NULL ? error->message : gw_phrase(_("%d × %d pixels"), figure->width, figure->height).text);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->step), 0, MAX(figure->steps - 1, 0));
    if (self->preview_is_stale)
        refresh(self);
}

static void refresh(GwExportDialog *self)
{
    static const GwJobKind kind = {figure_work, preview_done, figure_free};
    if (!self->is_set_up)
        return;
    gtk_widget_set_sensitive(self->step, chosen(self->moment) != MOMENT_RESULT);
    gw_document_export_choices(self->document)->export = chosen_export(self);
    gw_document_export_choices(self->document)->type = chosen(self->type);
    self->preview_is_stale = self->previewing != NULL;
    if (self->preview_is_stale)
        return;
    Figure *figure = figure_new(self);
    figure->most_width = 2 * PREVIEW_WIDTH * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    gw_job_start(&self->previewing, &kind, self, figure);
}

static void export_done(gpointer owner, gpointer data, const GError *error)
{
    const Figure *figure = data;
    GtkWindow *window = figure->window;
    g_autofree char *name =
        figure->path != NULL ? g_filename_display_basename(figure->path) : g_strdup(_("Copy Picture"));
    g_autofree char *sentence = NULL;
    if (error != NULL && !g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED)) {
        g_autofree char *detail = gw_error_describe(error, name);
        gw_tell(window, _("Could not export the figure"), detail);
        return;
    }
    if (figure->image != NULL) {
        g_autoptr(GdkTexture) texture = gw_texture_new(cairo_surface_reference(figure->image));
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(window)), texture);
        sentence = g_strdup(_("Copied the picture."));
    } else if (figure->done == 1 && !figure->export.every_step) {
        sentence = g_strdup_printf(_("Exported “%s”."), name);
    } else {
        sentence = g_strdup_printf(gw_plural("Exported %d figure.", "Exported %d figures.", figure->done),
                                   figure->done);
    }
    gw_widget_notify(window, sentence);
}

static double export_progress(gpointer data)
{
    Figure *figure = data;
    return figure->files > 1 ? (double)g_atomic_int_get(&figure->done) / figure->files : -1;
}

/* The window shows the progress, so the dialog can go. */
static void run_and_close(GwExportDialog *self, Figure *figure)
{
    static const GwJobKind kind = {figure_work,      export_done,     figure_free,
                                   N_("Exporting…"), export_progress, N_("An export is still running")};
    figure->window = g_object_ref(gtk_window_get_transient_for(GTK_WINDOW(self)));
    figure->files =
        figure->export.every_step && figure->path != NULL ? gw_document_count_steps(self->document) : 1;
    figure->most_width = figure->export.width;
    gw_job_start(NULL, &kind, NULL, figure);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void copy_picture(GwExportDialog *self)
{
    run_and_close(self, figure_new(self));
}

static void export_to_chosen_path(GwExportDialog *self)
{
    Figure *figure = figure_new(self);
    figure->path = g_steal_pointer(&self->chosen_path);
    GwExportChoices *choices = gw_document_export_choices(self->document);
    g_free(choices->path);
    choices->path = g_strdup(figure->path);
    choices->type = (GwFileType)gw_file_type_of(figure->path);
    run_and_close(self, figure);
}

static void overwrite_answered(GObject *dialog, GAsyncResult *result, gpointer data)
{
    if (gw_ask_finish(result) != 0)
        export_to_chosen_path(GW_EXPORT_DIALOG(dialog));
}

/* The chooser has asked about the name that was typed, but not about one that is made from it. */
static void path_chosen(GObject *dialog, GAsyncResult *result, gpointer data)
{
    GwExportDialog *self = GW_EXPORT_DIALOG(dialog);
    g_auto(GStrv) paths = gw_choose_finish(result);
    if (paths[0] == NULL)
        return;
    g_free(self->chosen_path);
    self->chosen_path = gw_file_type_of(paths[0]) >= 0
                            ? g_strdup(paths[0])
                            : g_strconcat(paths[0], ".", gw_file_type_suffix(chosen(self->type)), NULL);
    const GwExport export = chosen_export(self);
    g_auto(GStrv) files =
        gw_export_paths(&export, self->chosen_path, gw_document_count_steps(self->document));
    g_autofree char *first = NULL;
    int existing = 0;
    for (char **file = files; *file != NULL; file++)
        if (!g_str_equal(*file, paths[0]) && g_file_test(*file, G_FILE_TEST_EXISTS) && existing++ == 0)
            first = g_filename_display_basename(*file);
    if (existing == 0) {
        export_to_chosen_path(self);
        return;
    }
    g_autofree char *heading =
        existing == 1 ? g_strdup_printf(_("“%s” already exists"), first)
                      : g_strdup_printf(gw_plural("“%s” and %d more file already exist",
                                                  "“%s” and %d more files already exist", existing - 1),
                                        first, existing - 1);
    gw_ask(GTK_WINDOW(self),
           &(GwPrompt){heading,
                       existing == 1 ? _("Exporting replaces it.") : _("Exporting replaces them."),
                       {_("_Cancel"), _("_Overwrite")},
                       1},
           overwrite_answered, NULL);
}

static char *suggest_name(GwExportDialog *self)
{
    const char *last = gw_document_export_choices(self->document)->path;
    if (last != NULL && gw_file_type_of(last) == (int)chosen(self->type))
        return g_strdup(last);
    return gw_work_suggest_name(self->document,
                                gw_phrase(".%s", gw_file_type_suffix(chosen(self->type))).text);
}

static void choose_path(GwExportDialog *self)
{
    g_autofree char *suggestion = suggest_name(self);
    gw_choose_new_file(GTK_WINDOW(self), _("Export Figure"), suggestion, path_chosen, NULL);
}

/* Whether a command can name the document's file, and get just what is on the board. */
static gboolean file_will_do(GwDocument *document)
{
    const GwOrigin *origin = gw_work_origin(document);
    if (origin->path == NULL || !g_utf8_validate(origin->path, -1, NULL) || gw_work_is_modified(document) ||
        !g_file_test(origin->path, G_FILE_TEST_IS_REGULAR))
        return FALSE;
    g_autoptr(GBytes) now = gw_file_read(origin->path, NULL, NULL);
    return now != NULL && gw_origin_holds(origin, now);
}

static void copy_command(GwExportDialog *self)
{
    Figure *figure = figure_new(self);
    g_autofree char *suggestion = suggest_name(self);
    g_autofree char *out = g_filename_display_basename(suggestion);
    const char *path = gw_work_origin(self->document)->path;
    g_autofree char *command = gw_export_command(
        gw_document_scenario(self->document), gw_document_view_state(self->document).case_index,
        &figure->query, &figure->export, out, file_will_do(self->document) ? path : NULL,
        (const char *const *)self->solution);
    figure_free(figure);
    gw_clipboard_set_text(GTK_WIDGET(self), command);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->size), _("Copied the command that makes this figure."));
}

static void add_layer(GwExportDialog *self, int layer, const char *name)
{
    self->layers[layer] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "active",
                                       gw_query_shows(gw_document_query(self->document), layer), NULL);
    g_signal_connect_swapped(self->layers[layer], "toggled", G_CALLBACK(refresh), self);
    gtk_box_append(GTK_BOX(self->checks), self->layers[layer]);
}

static void set_up(GwExportDialog *self)
{
    const GwProblem *problem = gw_document_problem(self->document);
    const GwViewState view = gw_document_view_state(self->document);
    const int steps = gw_document_count_steps(self->document);
    const GwExportChoices *last = gw_document_export_choices(self->document);

    for (GwTheme theme = GW_THEME_LIGHT; theme <= GW_THEME_PRINT; theme++)
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->theme))),
                               _(gw_palette(theme)->name));
    g_object_set(self->theme, "selected", last->export.theme, NULL);
    g_object_set(self->type, "selected", last->type, NULL);
    g_object_set(self->part, "selected", last->export.region.width > 0, NULL);
    g_object_set(self->moment, "selected", view.step == GW_STEP_RESULT ? MOMENT_RESULT : MOMENT_STEP,
                 "sensitive", steps > 0, NULL);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->step), 0, MAX(steps - 1, 0));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->step), MAX(view.step, 0));
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->width), GW_NARROWEST_FIGURE, GW_LONGEST_SIDE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->width), last->export.width);
    g_object_set(self->legend, "active", last->export.legend, NULL);
    g_object_set(self->caption, "active", last->export.caption, NULL);
    g_object_set(self->aside, "active", last->export.aside, "visible",
                 gw_figure_has_aside(gw_document_query(self->document)), NULL);
    for (int i = 0; i < problem->n_layers; i++)
        add_layer(self, i, _(problem->layers[i].name));
    if (gw_document_query(self->document)->sweep != NULL)
        add_layer(self, GW_LAYER_SWEEP, _("Sweep"));
    if (view.whose == GW_WHOSE_MINE && self->solution == NULL)
        g_object_set(self->command, "sensitive", FALSE, "tooltip-text",
                     _("A command can run only a source that is saved, with the usual options."), NULL);
    self->is_set_up = TRUE;
}

void gw_export_dialog_show(GtkWindow *window, GwCanvas *canvas, GStrv solution)
{
    GwExportDialog *self = g_object_new(GW_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
    self->document = g_object_ref(gw_canvas_document(canvas));
    self->visible = gw_export_region(gw_canvas_viewport(canvas));
    self->solution = solution;
    set_up(self);
    gtk_widget_grab_focus(self->export);
    refresh(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void gw_export_dialog_dispose(GObject *object)
{
    GwExportDialog *self = GW_EXPORT_DIALOG(object);
    self->is_set_up = FALSE;
    g_clear_object(&self->document);
    g_clear_pointer(&self->solution, g_strfreev);
    g_clear_pointer(&self->chosen_path, g_free);
    G_OBJECT_CLASS(gw_export_dialog_parent_class)->dispose(object);
}

static void gw_export_dialog_class_init(GwExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gw_export_dialog_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/export-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, type);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, part);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, moment);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, step);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, width);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, theme);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, legend);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, caption);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, aside);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, checks);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, size);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, command);
    gtk_widget_class_bind_template_child(widget_class, GwExportDialog, export);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, copy_command);
    gtk_widget_class_bind_template_callback(widget_class, copy_picture);
    gtk_widget_class_bind_template_callback(widget_class, choose_path);
}

static void gw_export_dialog_init(GwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
