#include "ui/dialogs/export-dialog.h"

#include "core/base/error.h"
#include "ui/dialogs/saving.h"
#include "ui/draw/export-command.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

enum { PREVIEW_WIDTH = 560, PREVIEW_HEIGHT = 440, MOST_LAYERS = 8 };
enum { MOMENT_RESULT, MOMENT_STEP, MOMENT_EVERY_STEP };

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, GtkWindow)

struct _GwExportDialog {
    GtkWindow parent;
    GwWindow *window;
    GwDocument *document;
    GwRect visible;
    GtkWidget *type, *part, *moment, *step, *width, *theme, *legend, *caption, *aside, *layers[MOST_LAYERS];
    GtkWidget *preview, *size;
    GwJob *previewing;
    gboolean preview_is_stale;
    char *chosen_path;
};

G_DEFINE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GTK_TYPE_WINDOW)

/* One figure to make: into a file, or into an image of at most this width. */
typedef struct {
    GwQuery query;
    GwExport export;
    char *path;
    int most_width;
    cairo_surface_t *image;
    struct {
        int width, height;
    } geometry;
    int steps;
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
        .aside = self->aside == NULL || checked(self->aside),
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
    figure->geometry.width = frame.width;
    figure->geometry.height = frame.height;
    if (figure->path != NULL)
        gw_export_write(result, &figure->export, figure->path, cancel, &figure->done, error);
    else
        figure->image = gw_frame_image(&frame, figure->most_width, error);
}

/* The dialog opens as it was last left for this document, so that a figure and then its command agree. */
typedef struct {
    GwExport export;
    GwFileType type;
    char *path; /* of the last export; may be NULL */
} Habits;

static void habits_free(gpointer data)
{
    Habits *habits = data;
    g_free(habits->path);
    g_free(habits);
}

static Habits *habits_of(GwDocument *document)
{
    Habits *habits = g_object_get_data(G_OBJECT(document), "export-habits");
    if (habits == NULL) {
        habits = g_new0(Habits, 1);
        habits->export = gw_export_defaults();
        g_object_set_data_full(G_OBJECT(document), "export-habits", habits, habits_free);
    }
    return habits;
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
        error != NULL ? error->message
                      : gw_phrase(_("%d × %d pixels"), figure->geometry.width, figure->geometry.height).text);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->step), 0, MAX(figure->steps - 1, 0));
    if (self->preview_is_stale)
        refresh(self);
}

static void refresh(GwExportDialog *self)
{
    static const GwJobKind kind = {figure_work, preview_done, figure_free};
    gtk_widget_set_sensitive(self->step, chosen(self->moment) != MOMENT_RESULT);
    habits_of(self->document)->export = chosen_export(self);
    habits_of(self->document)->type = chosen(self->type);
    self->preview_is_stale = self->previewing != NULL;
    if (self->preview_is_stale)
        return;
    Figure *figure = figure_new(self);
    figure->most_width = 2 * PREVIEW_WIDTH * gtk_widget_get_scale_factor(GTK_WIDGET(self->window));
    gw_job_start(&self->previewing, &kind, self, figure);
}

static void export_done(gpointer window, gpointer data, const GError *error)
{
    const Figure *figure = data;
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
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(window), texture);
        sentence = g_strdup(_("Copied the picture."));
    } else if (figure->done == 1 && !figure->export.every_step) {
        sentence = g_strdup_printf(_("Exported “%s”."), name);
    } else {
        sentence = g_strdup_printf(gw_plural("Exported %d figure.", "Exported %d figures.", figure->done),
                                   figure->done);
    }
    gw_activity_notify(gw_window_activity(window), sentence, FALSE);
}

/* The window shows the progress, so the dialog can go. */
static void run_and_close(GwExportDialog *self, Figure *figure)
{
    static const GwJobKind kind = {figure_work, export_done, figure_free};
    const int files =
        figure->export.every_step && figure->path != NULL ? gw_document_count_steps(self->document) : 1;
    figure->most_width = figure->export.width;
    gw_activity_run(gw_window_activity(self->window), _("Exporting…"), (GwProgress){&figure->done, files},
                    &kind, self->window, figure);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void copy_picture(GwExportDialog *self)
{
    run_and_close(self, figure_new(self));
}

static void overwrite_answered(int button, gpointer data)
{
    GwExportDialog *self = data;
    if (button == 0)
        return;
    Figure *figure = figure_new(self);
    figure->path = g_steal_pointer(&self->chosen_path);
    Habits *habits = habits_of(self->document);
    g_free(habits->path);
    habits->path = g_strdup(figure->path);
    habits->type = (GwFileType)gw_file_type_of(figure->path);
    run_and_close(self, figure);
}

/* The chooser has asked about the name that was typed, but not about one that is made from it. */
static void path_chosen(const char *const *paths, gpointer data)
{
    GwExportDialog *self = data;
    if (paths[0] == NULL)
        return;
    g_free(self->chosen_path);
    self->chosen_path = gw_file_type_of(paths[0]) >= 0
                            ? g_strdup(paths[0])
                            : g_strconcat(paths[0], ".", gw_file_type_suffix(chosen(self->type)), NULL);
    g_autofree char *first =
        chosen(self->moment) == MOMENT_EVERY_STEP
            ? gw_export_step_path(self->chosen_path, 0, gw_document_count_steps(self->document))
            : g_strdup(self->chosen_path);
    if (g_str_equal(first, paths[0]) || !g_file_test(first, G_FILE_TEST_EXISTS)) {
        overwrite_answered(1, self);
        return;
    }
    g_autofree char *name = g_filename_display_basename(first);
    g_autofree char *heading = g_strdup_printf(_("“%s” already exists"), name);
    gw_ask(GTK_WINDOW(self),
           &(GwPrompt){heading, _("Exporting replaces it."), {_("_Cancel"), _("_Overwrite")}, 1},
           overwrite_answered, self);
}

static char *suggest_name(GwExportDialog *self)
{
    const char *last = habits_of(self->document)->path;
    if (last != NULL && gw_file_type_of(last) == (int)chosen(self->type))
        return g_strdup(last);
    return gw_suggest_file_name(self->document,
                                gw_phrase(".%s", gw_file_type_suffix(chosen(self->type))).text);
}

static void choose_path(GwExportDialog *self)
{
    g_autofree char *suggestion = suggest_name(self);
    gw_choose_new_file(GTK_WINDOW(self), _("Export Figure"), suggestion, path_chosen, self);
}

static void copy_command(GwExportDialog *self)
{
    Figure *figure = figure_new(self);
    g_autofree char *suggestion = suggest_name(self);
    g_autofree char *out = g_filename_display_basename(suggestion);
    const char *path = gw_document_origin(self->document)->path;
    const gboolean file_will_do =
        path != NULL && g_utf8_validate(path, -1, NULL) && !gw_document_is_modified(self->document);
    g_autofree char *command = gw_export_command(
        gw_document_scenario(self->document), gw_document_view_state(self->document).case_index,
        &figure->query, &figure->export, out, file_will_do ? path : NULL);
    figure_free(figure);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), command);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->size), _("Copied the command that makes this figure."));
}

static GtkWidget *add_choice(GwExportDialog *self, GtkWidget *form, const char *name,
                             const char *const *choices, guint first)
{
    GtkWidget *choice = gw_form_add(form, name, gw_choice_new(name, choices));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), first);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(refresh), self);
    return choice;
}

static GtkWidget *add_spin(GwExportDialog *self, GtkWidget *form, const char *name, GwRange range, int first)
{
    GtkWidget *spin = gw_form_add(form, name, gw_spin_new(name, range.min, range.max));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), first);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(refresh), self);
    return spin;
}

static GtkWidget *add_check(GwExportDialog *self, GtkWidget *column, const char *name, gboolean first)
{
    GtkWidget *check =
        gw_pack(column, g_object_new(GTK_TYPE_CHECK_BUTTON, "label", name, "active", first, NULL));
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(refresh), self);
    return check;
}

static void add_controls(GwExportDialog *self, GtkWidget *column)
{
    const GwProblem *problem = gw_document_problem(self->document);
    const GwViewState view = gw_document_view_state(self->document);
    const int steps = gw_document_count_steps(self->document);
    const Habits *habits = habits_of(self->document);
    GtkWidget *form = gw_pack(column, gw_form_new());
    self->type =
        add_choice(self, form, _("Format"), (const char *const[]){"PNG", "SVG", "PDF", NULL}, habits->type);
    self->part = add_choice(self, form, _("Part"),
                            (const char *const[]){N_("The whole board"), N_("The visible part"), NULL},
                            habits->export.region.width > 0);
    self->moment =
        add_choice(self, form, _("Show"),
                   (const char *const[]){N_("The result"), N_("One step"), N_("Every step, numbered"), NULL},
                   view.step == GW_STEP_RESULT ? MOMENT_RESULT : MOMENT_STEP);
    gtk_widget_set_sensitive(self->moment, steps > 0);
    self->step = add_spin(self, form, _("Step"), (GwRange){0, MAX(steps - 1, 0)}, MAX(view.step, 0));
    self->width = add_spin(self, form, _("Width"), (GwRange){GW_NARROWEST_FIGURE, GW_LONGEST_SIDE},
                           habits->export.width);
    gtk_spin_button_set_increments(GTK_SPIN_BUTTON(self->width), 100, 1000);
    self->theme =
        add_choice(self, form, _("Colours"),
                   (const char *const[]){gw_palette(GW_THEME_LIGHT)->name, gw_palette(GW_THEME_DARK)->name,
                                         gw_palette(GW_THEME_PRINT)->name, NULL},
                   habits->export.theme);

    GtkWidget *checks = gw_pack(column, gw_column_new(0));
    self->legend = add_check(self, checks, _("Legend"), habits->export.legend);
    self->caption = add_check(self, checks, _("Caption"), habits->export.caption);
    if (gw_painter_for(problem)->paint_aside != NULL)
        self->aside = add_check(self, checks, _("Magnified view"), habits->export.aside);
    for (int i = 0; i < problem->n_layers; i++)
        self->layers[i] = add_check(self, checks, _(problem->layers[i].name), (view.layers >> i & 1U) != 0);
}

void gw_export_dialog_show(GwWindow *window)
{
    GwExportDialog *self = g_object_new(GW_TYPE_EXPORT_DIALOG, "modal", TRUE, NULL);
    gw_dialog_set_up(GTK_WINDOW(self), GTK_WINDOW(window), _("Export Figure"));
    self->window = window;
    self->document = g_object_ref(gw_window_document(window));
    self->visible = gw_export_region(gw_canvas_viewport(gw_document_view_canvas(gw_window_editor(window))));

    GtkWidget *content = gw_styled(gw_column_new(12), "padded");
    GtkWidget *row = gw_pack_wide(content, gw_row_new(16));
    self->preview = gw_named(g_object_new(GTK_TYPE_PICTURE, "can-shrink", TRUE, NULL), _("Preview"));
    /* An overlay keeps the picture's own size from resizing the dialog. */
    GtkWidget *frame =
        gw_pack_wide(row, gw_styled(g_object_new(GTK_TYPE_OVERLAY, "width-request", PREVIEW_WIDTH,
                                                 "height-request", PREVIEW_HEIGHT, NULL),
                                    "preview"));
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), self->preview);
    add_controls(self, gw_pack(row, gw_column_new(8)));

    GtkWidget *buttons = gw_pack(content, gw_row_new(6));
    self->size = gw_pack_wide(buttons, gw_styled(gw_readout_new(2), "faint"));
    GtkWidget *command = gw_pack(buttons, gw_on_click(gtk_button_new_with_mnemonic(_("Copy Export Co_mmand")),
                                                      G_CALLBACK(copy_command), self));
    gtk_widget_set_sensitive(command, gw_document_query(self->document)->answer == NULL);
    gw_pack(buttons,
            gw_on_click(gtk_button_new_with_mnemonic(_("Copy _Picture")), G_CALLBACK(copy_picture), self));
    GtkWidget *export = gw_pack(
        buttons, gw_on_click(gw_styled(gtk_button_new_with_mnemonic(_("_Export…")), "suggested-action"),
                             G_CALLBACK(choose_path), self));
    gtk_window_set_child(GTK_WINDOW(self), content);
    gtk_widget_grab_focus(export);
    refresh(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void gw_export_dialog_dispose(GObject *object)
{
    GwExportDialog *self = GW_EXPORT_DIALOG(object);
    G_OBJECT_CLASS(gw_export_dialog_parent_class)->dispose(object);
    gw_job_abandon(&self->previewing);
    g_clear_object(&self->document);
    g_clear_pointer(&self->chosen_path, g_free);
}

static void gw_export_dialog_class_init(GwExportDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_export_dialog_dispose;
}

static void gw_export_dialog_init(GwExportDialog *self)
{
}
