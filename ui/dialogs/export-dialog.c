#include "ui/dialogs/export-dialog.h"

#include "core/base/files.h"
#include "core/problems/catalog.h"
#include "ui/dialogs/figure-job.h"
#include "ui/document/export-choices.h"
#include "ui/draw/export-command.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/transfer.h"
#include "ui/widgets/widgets.h"
#include "ui/work/work-file.h"
#include <math.h>

enum { PREVIEW_WIDTH = 560, USUAL_RECORDED_STEPS = 60, MOST_LAYERS = GW_LAYER_SWEEP + 1 };
enum { MOMENT_RESULT, MOMENT_STEP, MOMENT_EVERY_STEP };
enum { PART_WHOLE, PART_VISIBLE, PART_RESTORED };
enum { FORMAT_DECK = GW_N_FILE_TYPES };

#define GW_TYPE_EXPORT_DIALOG (gw_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW, EXPORT_DIALOG, GwDialog)

struct _GwExportDialog {
    GwDialog parent;
    GwDocument *document;
    GwRect visible;
    GStrv solution;
    GtkWidget *type, *part, *moment, *step, *width, *theme, *legend, *caption, *aside, *layers[MOST_LAYERS];
    GtkWidget *range, *first_step, *last_step, *speed, *scale, *locale, *own_caption, *carries_case;
    GtkWidget *checks, *preview, *size, *command, *export;
    GwJob *previewing;
    gboolean preview_is_stale;
    guint playing; /* the wait for a series' next step */
    int played_step;
    double caption_height;
    char *chosen_path;
    gboolean is_set_up;
};

G_DEFINE_FINAL_TYPE(GwExportDialog, gw_export_dialog, GW_TYPE_DIALOG)

static guint chosen(GtkWidget *choice)
{
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(choice));
}

static gboolean checked(GtkWidget *check)
{
    return check != NULL && gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static GwFileType chosen_type(GwExportDialog *self)
{
    return chosen(self->type) == FORMAT_DECK ? GW_FILE_PDF : chosen(self->type);
}

static gboolean is_one_reel(GwExportDialog *self)
{
    return chosen(self->type) >= GW_FILE_GIF;
}

static gboolean plays(GwExportDialog *self)
{
    return chosen_type(self) >= GW_FILE_GIF;
}

/* As it is shown, which a command line can repeat. */
static double factor_of(GtkWidget *spin)
{
    return round(gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin)) * 1e4) / 1e4;
}

static GwExport chosen_export(GwExportDialog *self)
{
    const guint moment = is_one_reel(self) ? MOMENT_RESULT : chosen(self->moment);
    const char *own_caption = gtk_editable_get_text(GTK_EDITABLE(self->own_caption));
    const GwRect parts[] = {[PART_VISIBLE] = self->visible,
                            [PART_RESTORED] = gw_document_export_choices(self->document)->restored_region};
    const int first = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->first_step));
    const int count = MAX(gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->last_step)) - first, 0) + 1;
    const gboolean has_range =
        (is_one_reel(self) || moment == MOMENT_EVERY_STEP) && count < gw_document_count_steps(self->document);
    return (GwExport){
        .first_step = has_range ? first : 0,
        .n_steps = has_range ? count : 0,
        .step = moment == MOMENT_RESULT ? GW_STEP_RESULT
                                        : gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->step)),
        .every_step = moment == MOMENT_EVERY_STEP,
        .pages = chosen(self->type) == FORMAT_DECK,
        .width = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->width)),
        .scale = factor_of(self->scale),
        .speed = plays(self) ? factor_of(self->speed) : 1,
        .locale = chosen(self->locale),
        .theme = chosen(self->theme),
        .legend = checked(self->legend),
        .caption = checked(self->caption),
        .aside = checked(self->aside),
        .carries_case = checked(self->carries_case),
        .own_caption = *own_caption != '\0' ? g_intern_string(own_caption) : NULL,
        .region = parts[chosen(self->part)],
    };
}

static GwFigureJob *figure_new(GwExportDialog *self)
{
    GwFigureJob *figure = g_new0(GwFigureJob, 1);
    figure->query = gw_query_hold(gw_document_query(self->document));
    figure->query.layers = 0;
    for (int i = 0; i < MOST_LAYERS; i++)
        figure->query.layers |= (guint)checked(self->layers[i]) << i;
    figure->export = chosen_export(self);
    figure->type = chosen_type(self);
    return figure;
}

static void start_preview(GwExportDialog *self);

static void play_next_step(gpointer data)
{
    GwExportDialog *self = data;
    self->playing = 0;
    start_preview(self);
}

static void preview_done(gpointer owner, gpointer data, const GError *error)
{
    GwExportDialog *self = owner;
    GwFigureJob *figure = data;
    g_autoptr(GdkTexture) texture = error == NULL ? gw_texture_new(g_steal_pointer(&figure->image)) : NULL;
    gtk_picture_set_paintable(GTK_PICTURE(self->preview), GDK_PAINTABLE(texture));
    const GwPhrase size = is_one_reel(self)
                              ? gw_phrase(_("%d × %d pixels, step %d of %d"), figure->width, figure->height,
                                          figure->export.step, figure->steps - 1)
                              : gw_phrase(_("%d × %d pixels"), figure->width, figure->height);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->size), error != NULL ? error->message : size.text);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->step), 0, MAX(figure->steps - 1, 0));
    if (self->preview_is_stale) {
        start_preview(self);
    } else if (error == NULL && is_one_reel(self) && self->previewing == NULL) {
        self->caption_height = figure->caption_height;
        self->played_step = figure->export.step + 1;
        self->playing = g_timeout_add_once((guint)(GW_STEP_MS / figure->export.speed), play_next_step, self);
    }
}

static void start_preview(GwExportDialog *self)
{
    static const GwJobKind kind = {gw_figure_job_work, preview_done, gw_figure_job_free};
    g_clear_handle_id(&self->playing, g_source_remove);
    self->preview_is_stale = self->previewing != NULL;
    if (self->preview_is_stale)
        return;
    GwFigureJob *figure = figure_new(self);
    const int first = figure->export.first_step;
    if (self->played_step < first ||
        self->played_step >=
            first + gw_export_count(&figure->export, gw_document_count_steps(self->document)))
        self->played_step = first;
    figure->export.step = is_one_reel(self) ? self->played_step : figure->export.step;
    /* In a lesson it is the title, and the steps keep their captions. */
    figure->export.own_caption = figure->type == GW_FILE_HTML ? NULL : figure->export.own_caption;
    figure->caption_height = self->caption_height;
    figure->most_width = 2 * PREVIEW_WIDTH * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    gw_job_start(&self->previewing, &kind, self, figure);
}

static void refresh(GwExportDialog *self)
{
    if (!self->is_set_up)
        return;
    if (gw_document_story_sleeps(self->document) &&
        (is_one_reel(self) || chosen(self->moment) != MOMENT_RESULT))
        gw_document_look_inside(self->document, GW_INSIDE_OPENING);
    const gboolean is_lesson = chosen_type(self) == GW_FILE_HTML;
    gtk_widget_set_visible(self->moment, !is_one_reel(self));
    g_object_set(self->step, "visible", !is_one_reel(self), "sensitive",
                 chosen(self->moment) != MOMENT_RESULT, NULL);
    gtk_widget_set_visible(self->range, is_one_reel(self) || chosen(self->moment) == MOMENT_EVERY_STEP);
    gtk_widget_set_visible(self->speed, plays(self));
    gtk_widget_set_visible(self->carries_case, chosen(self->type) <= GW_FILE_SVG || is_lesson);
    g_object_set(self->own_caption, "sensitive", checked(self->caption), "placeholder-text",
                 is_lesson ? _("A title for the page") : _("Your own caption, in place of Gridwalk’s"), NULL);
    gw_document_export_choices(self->document)->export = chosen_export(self);
    gw_document_export_choices(self->document)->type = chosen_type(self);
    self->caption_height = 0;
    start_preview(self);
}

/* The window shows the progress, so the dialog can go. */
static void run_and_close(GwExportDialog *self, GwFigureJob *figure)
{
    gw_figure_job_export(figure, gtk_window_get_transient_for(GTK_WINDOW(self)));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void copy_picture(GwExportDialog *self)
{
    run_and_close(self, figure_new(self));
}

static void export_to_chosen_path(GwExportDialog *self)
{
    GwFigureJob *figure = figure_new(self);
    figure->path = g_steal_pointer(&self->chosen_path);
    GwExportChoices *choices = gw_document_export_choices(self->document);
    g_free(choices->path);
    choices->path = g_strdup(figure->path);
    choices->type = figure->type = (GwFileType)gw_file_type_of(figure->path);
    /* The name that was typed decides the format. */
    choices->export.pages = figure->export.pages &= figure->type == GW_FILE_PDF;
    figure->export.every_step &= figure->type < GW_FILE_GIF;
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
                            : g_strconcat(paths[0], ".", gw_file_type_suffix(chosen_type(self)), NULL);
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
           &(GwPrompt){heading, existing == 1 ? _("Exporting replaces it.") : _("Exporting replaces them."),
                       GW_BUTTONS(_("_Cancel"), _("_Overwrite")), 1},
           overwrite_answered, NULL);
}

static char *suggest_name(GwExportDialog *self)
{
    const char *last = gw_document_export_choices(self->document)->path;
    if (last != NULL && gw_file_type_of(last) == (int)chosen_type(self))
        return g_strdup(last);
    return gw_work_suggest_name(self->document,
                                gw_phrase(".%s", gw_file_type_suffix(chosen_type(self))).text);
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
    g_autoptr(GwScenario) stored =
        now != NULL && gw_origin_holds(origin, now)
            ? gw_scenario_read(now, &gw_catalog, gw_document_problem(document), NULL, NULL)
            : NULL;
    return stored != NULL && stored->notes.focus == 0 && !stored->notes.shows_answer;
}

static void copy_command(GwExportDialog *self)
{
    GwFigureJob *figure = figure_new(self);
    g_autofree char *suggestion = suggest_name(self);
    g_autofree char *out = g_filename_display_basename(suggestion);
    const char *path = gw_work_origin(self->document)->path;
    g_autofree char *command = gw_export_command(
        gw_document_scenario(self->document), gw_document_view_state(self->document).case_index,
        &figure->query, &figure->export, out, file_will_do(self->document) ? path : NULL,
        (const char *const *)self->solution);
    gw_figure_job_free(figure);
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

static void set_up_spin(GtkWidget *spin, double least, double most, double value)
{
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(spin), least, most);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
}

static void set_up_steps(GwExportDialog *self)
{
    const GwViewState view = gw_document_view_state(self->document);
    const int steps = gw_document_count_steps(self->document);
    /* A recording is too long to watch whole, so a series of it starts at the step on show. */
    const gboolean is_inside = view.story == &gw_story_inside;
    const int first = is_inside ? MAX(view.step, 0) : 0;
    gtk_widget_set_sensitive(self->moment, steps > 0 || is_inside);
    if (gw_figure_has_wide_aside(gw_document_query(self->document)))
        gtk_check_button_set_label(GTK_CHECK_BUTTON(self->aside), _("What is beside the board"));
    else if (is_inside)
        gtk_check_button_set_label(GTK_CHECK_BUTTON(self->aside), _("Code and variables"));
    gtk_widget_set_visible(self->aside, gw_figure_has_aside(gw_document_query(self->document)));
    set_up_spin(self->step, 0, MAX(steps - 1, MAX(view.step, 0)), MAX(view.step, 0));
    set_up_spin(self->first_step, 0, MAX(steps - 1, 0), first);
    set_up_spin(self->last_step, 0, MAX(steps - 1, 0),
                is_inside ? first + USUAL_RECORDED_STEPS - 1 : steps - 1);
    const gboolean needs_the_program =
        gw_query_shows_sweep(gw_document_query(self->document)) ||
        (view.story != NULL && view.story->is_yours && !gw_document_story_sleeps(self->document));
    if (needs_the_program && self->solution == NULL)
        g_object_set(self->command, "sensitive", FALSE, "tooltip-text",
                     _("A command can run only a source that is saved, with the usual options."), NULL);
}

static void document_changed(GwExportDialog *self, GwChanges changes)
{
    if (!self->is_set_up || !(changes & GW_CHANGED_RESULT) ||
        gw_document_query(self->document)->footage == NULL)
        return;
    set_up_steps(self);
    refresh(self);
}

static void set_up(GwExportDialog *self)
{
    const GwProblem *problem = gw_document_problem(self->document);
    const GwViewState view = gw_document_view_state(self->document);
    const GwExportChoices *last = gw_document_export_choices(self->document);

    for (GwTheme theme = GW_THEME_LIGHT; theme <= GW_THEME_PRINT; theme++)
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->theme))),
                               _(gw_palette(theme)->name));
    g_object_set(self->theme, "selected", last->export.theme, NULL);
    g_object_set(self->type, "selected", last->export.pages ? FORMAT_DECK : last->type, NULL);
    g_object_set(self->locale, "selected", last->export.locale, NULL);
    if (last->restored_region.width > 0)
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->part))),
                               _("As in the figure"));
    g_object_set(self->part, "selected",
                 last->export.region.width <= 0    ? PART_WHOLE
                 : last->restored_region.width > 0 ? PART_RESTORED
                                                   : PART_VISIBLE,
                 NULL);
    g_object_set(self->moment, "selected", view.step == GW_STEP_RESULT ? MOMENT_RESULT : MOMENT_STEP, NULL);
    set_up_steps(self);
    set_up_spin(self->width, GW_NARROWEST_FIGURE, GW_LONGEST_SIDE, last->export.width);
    set_up_spin(self->scale, GW_LEAST_FACTOR, GW_MOST_FACTOR, last->export.scale);
    set_up_spin(self->speed, GW_LEAST_FACTOR, GW_MOST_FACTOR, last->export.speed);
    g_object_set(self->own_caption, "max-length", GW_LONGEST_CAPTION, "text",
                 last->export.own_caption != NULL ? last->export.own_caption : "", NULL);
    g_object_set(self->carries_case, "active", last->export.carries_case, NULL);
    g_object_set(self->legend, "active", last->export.legend, NULL);
    g_object_set(self->caption, "active", last->export.caption, NULL);
    g_object_set(self->aside, "active", last->export.aside, NULL);
    for (int i = 0; i < problem->n_layers; i++)
        add_layer(self, i, _(problem->layers[i].name));
    if (gw_document_query(self->document)->sweep != NULL)
        add_layer(self, GW_LAYER_SWEEP, _("Sweep"));
    self->is_set_up = TRUE;
}

void gw_export_dialog_show(GtkWindow *window, GwCanvas *canvas, GStrv solution)
{
    GwExportDialog *self = g_object_new(GW_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
    self->document = g_object_ref(gw_canvas_document(canvas));
    self->visible = gw_export_region(gw_canvas_viewport(canvas));
    self->solution = solution;
    set_up(self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(document_changed), self, G_CONNECT_SWAPPED);
    gtk_widget_grab_focus(self->export);
    refresh(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void gw_export_dialog_dispose(GObject *object)
{
    GwExportDialog *self = GW_EXPORT_DIALOG(object);
    self->is_set_up = FALSE;
    g_clear_handle_id(&self->playing, g_source_remove);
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
    GW_BIND_CHILDREN(widget_class, GwExportDialog, type, part, moment, step, width, theme, legend);
    GW_BIND_CHILDREN(widget_class, GwExportDialog, caption, aside, speed, scale, locale, own_caption,
                     carries_case);
    GW_BIND_CHILDREN(widget_class, GwExportDialog, checks, preview, size, command, export, range, first_step,
                     last_step);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, copy_command);
    gtk_widget_class_bind_template_callback(widget_class, copy_picture);
    gtk_widget_class_bind_template_callback(widget_class, choose_path);
}

static void gw_export_dialog_init(GwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_inscription_tell_if_cut(self->size);
}
