#include "ui/dialogs/grade-dialog.h"

#include "core/grade/tables.h"
#include "ui/dialogs/closing.h"
#include "ui/dialogs/grade-exports.h"
#include "ui/dialogs/grade-table.h"
#include "ui/dialogs/saving.h"
#include "ui/program/student-work.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

struct _GwGradeDialog {
    GtkWindow parent;
    GwGradeTable *table;
    GtkWidget *progress, *status, *cancel, *summary, *account, *evidence, *assessment, *whose, *caution;
    GtkEntry *mark;
    GtkTextBuffer *comment;
    GwMarking *marking;
    int edited; /* the serial of the row that the mark and the comment are of, or 0 */
};

G_DEFINE_FINAL_TYPE(GwGradeDialog, gw_grade_dialog, GTK_TYPE_WINDOW)

static guint opened_signal;

static const char *typed_mark(GwGradeDialog *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->mark));
}

static void show_caution(GwGradeDialog *self, const GwGradeRow *row)
{
    const gboolean is_unreadable = *typed_mark(self) != '\0' && gw_mark_read(typed_mark(self)) < 0;
    gw_widget_set_class(GTK_WIDGET(self->mark), "error", is_unreadable);
    gw_label_show(self->caution, is_unreadable ? _("Give a number up to 100, or a fraction such as 13/15.")
                                 : row != NULL ? gw_grade_row_caution(row)
                                               : NULL);
}

/* What is being typed is left alone for as long as its row is the chosen one. */
static void show_assessment(GwGradeDialog *self, const GwGradeRow *row)
{
    if (row == NULL || row->serial != self->edited) {
        self->edited = 0;
        gtk_editable_set_text(GTK_EDITABLE(self->mark),
                              row != NULL && row->given_mark != NULL ? row->given_mark : "");
        /* Or Undo would bring back another student's. */
        gtk_text_buffer_begin_irreversible_action(self->comment);
        gtk_text_buffer_set_text(self->comment, row != NULL && row->comment != NULL ? row->comment : "", -1);
        gtk_text_buffer_end_irreversible_action(self->comment);
        self->edited = row != NULL ? row->serial : 0;
    }
    gtk_entry_set_placeholder_text(self->mark,
                                   gw_mark_text(row != NULL && row->is_judged ? row->earned : -1).text);
    gtk_widget_set_sensitive(self->assessment, row != NULL);
    show_caution(self, row);
}

static void assessment_typed(GwGradeDialog *self)
{
    if (self->edited == 0)
        return;
    g_autofree char *comment = NULL;
    g_object_get(self->comment, "text", &comment, NULL);
    show_caution(self, gw_grade_table_selected(self->table));
    gw_marking_assess(self->marking, self->edited,
                      gw_mark_read(typed_mark(self)) >= 0 ? typed_mark(self) : NULL,
                      *g_strchomp(comment) != '\0' ? comment : NULL);
}

static void row_selected(GwGradeDialog *self)
{
    const GwGradeRow *row = gw_grade_table_selected(self->table);
    g_autofree char *account =
        row != NULL ? gw_grade_row_describe(row) : g_strdup(_("Choose a row to read about it."));
    g_autofree char *evidence = row != NULL ? gw_grade_row_evidence(row) : g_strdup("");
    gw_label_show(self->whose, row != NULL ? gw_grade_row_title(row) : NULL);
    gw_label_show(self->account, account);
    gw_label_show(self->evidence, g_strstrip(evidence));
    show_assessment(self, row);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "marks.open", row != NULL && row->files != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "marks.judge-again",
                                  row != NULL && gw_marking_phase(self->marking) == GW_MARKING_IDLE);
}

static void show_progress(GwGradeDialog *self, const GwGrades *grades)
{
    const GwMarkingPhase phase = gw_marking_phase(self->marking);
    g_autofree char *counts =
        g_strdup_printf(phase == GW_MARKING_GRADING         ? _("Grading: %u of %u")
                        : grades->graded < grades->expected ? _("Stopped after %u of %u")
                                                            : _("Graded %u of %u"),
                        grades->graded, grades->expected);
    gw_label_show(self->status, phase == GW_MARKING_READING       ? _("Reading the class…")
                                : phase == GW_MARKING_JUDGING_ONE ? _("Judging it again…")
                                                                  : counts);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                  (double)grades->graded / MAX(grades->expected, 1));
    gtk_widget_set_visible(self->cancel, phase != GW_MARKING_IDLE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "marks.grade", phase == GW_MARKING_IDLE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "marks.export",
                                  phase == GW_MARKING_IDLE && grades->rows->len > 0);
}

static void marking_changed(GwGradeDialog *self)
{
    const GwGrades *grades = gw_marking_grades(self->marking);
    g_autofree char *name = gw_work_title(self->marking);
    g_autofree char *title = g_strdup_printf("%s · %s", name, _(grades->problem->title));
    g_autofree char *summary = gw_grades_summary(grades);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gw_label_show(self->summary, g_strchomp(summary));
    gw_grade_table_show(self->table, grades);
    show_progress(self, grades);
    row_selected(self);
}

static void stop(GwGradeDialog *self)
{
    gw_marking_stop(self->marking);
}

static void open_row(GwGradeDialog *self)
{
    const GwGradeRow *row = gw_grade_table_selected(self->table);
    if (row == NULL || row->files == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) works = gw_student_work_open(row, &error);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), row->name);
    if (works != NULL)
        g_signal_emit(self, opened_signal, 0, works);
    else
        gw_tell(GTK_WINDOW(self), heading, error->message);
}

static void download_chosen(GObject *dialog, GAsyncResult *result, gpointer unused)
{
    g_auto(GStrv) paths = gw_choose_finish(result);
    if (paths[0] != NULL)
        gw_marking_grade(GW_GRADE_DIALOG(dialog)->marking, NULL, paths[0]);
}

static void grade(GtkWidget *dialog, const char *action, GVariant *which)
{
    GwMarking *marking = GW_GRADE_DIALOG(dialog)->marking;
    const char *title = _("Grade a Newer Download");
    if (g_str_equal(g_variant_get_string(which, NULL), "folder"))
        gw_choose_folder(GTK_WINDOW(dialog), title, download_chosen, NULL);
    else if (g_str_equal(g_variant_get_string(which, NULL), "archive"))
        gw_choose_files(GTK_WINDOW(dialog), title, download_chosen, NULL);
    else
        gw_marking_grade(marking, NULL, gw_marking_grades(marking)->download);
}

static void judge_again(GwGradeDialog *self)
{
    gw_marking_judge_again(self->marking, gw_grade_table_selected(self->table));
}

static void save(GtkWidget *dialog, const char *action, GVariant *unused)
{
    gw_save(GTK_WINDOW(dialog), GW_GRADE_DIALOG(dialog)->marking,
            g_str_equal(action, "marks.save") ? GW_SAVE_IN_PLACE : GW_SAVE_AS, NULL, NULL);
}

static void export(GtkWidget *dialog, const char *action, GVariant *keyword)
{
    static const char *const keywords[] = {"csv", "page", "worksheet", "feedback"};
    for (GwGradesExport what = 0; what < G_N_ELEMENTS(keywords); what++)
        if (g_str_equal(keywords[what], g_variant_get_string(keyword, NULL)))
            gw_export_grades(GTK_WINDOW(dialog), GW_GRADE_DIALOG(dialog)->marking, what);
}

static void notify(GtkWidget *dialog, const char *action, GVariant *sentence)
{
    gw_label_show(GW_GRADE_DIALOG(dialog)->status, g_variant_get_string(sentence, NULL));
}

static void act_on_row(GtkWidget *dialog, const char *action, GVariant *unused)
{
    (g_str_equal(action, "marks.open") ? open_row : judge_again)(GW_GRADE_DIALOG(dialog));
}

GwGradeDialog *gw_grade_dialog_new(GtkWindow *window, GwMarking *marking)
{
    GwGradeDialog *self = g_object_new(GW_TYPE_GRADE_DIALOG, NULL);
    self->marking = g_object_ref(marking);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(marking, "closed", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(marking, "changed", G_CALLBACK(marking_changed), self, G_CONNECT_SWAPPED);
    marking_changed(self);
    return self;
}

GwGradeDialog *gw_grade_dialog_find(GwMarking *marking)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link != NULL; link = link->next)
        if (GW_IS_GRADE_DIALOG(link->data) && GW_GRADE_DIALOG(link->data)->marking == marking)
            return link->data;
    return NULL;
}

static gboolean close_requested(GwGradeDialog *self)
{
    gw_close_work(GTK_WINDOW(self), self->marking);
    return TRUE;
}

/* Something else may hold the dialog for a while after it has closed. */
static void abandon(GwGradeDialog *self)
{
    self->edited = 0;
    g_signal_handlers_disconnect_by_data(self->marking, self);
    g_signal_handlers_disconnect_by_data(self->table, self);
}

static void gw_grade_dialog_finalize(GObject *object)
{
    g_object_unref(GW_GRADE_DIALOG(object)->marking);
    G_OBJECT_CLASS(gw_grade_dialog_parent_class)->finalize(object);
}

static void gw_grade_dialog_class_init(GwGradeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_GRADE_TABLE);
    G_OBJECT_CLASS(class)->finalize = gw_grade_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/grade-dialog.ui"));
    GW_BIND_CHILDREN(widget_class, GwGradeDialog, table, progress, status, cancel, summary);
    GW_BIND_CHILDREN(widget_class, GwGradeDialog, account, evidence, assessment, whose, caution, mark,
                     comment);
    gtk_widget_class_bind_template_callback(widget_class, stop);
    gtk_widget_class_bind_template_callback(widget_class, row_selected);
    gtk_widget_class_bind_template_callback(widget_class, open_row);
    gtk_widget_class_bind_template_callback(widget_class, assessment_typed);
    gtk_widget_class_bind_template_callback(widget_class, close_requested);
    gtk_widget_class_bind_template_callback(widget_class, abandon);
    gtk_widget_class_install_action(widget_class, "marks.open", NULL, act_on_row);
    gtk_widget_class_install_action(widget_class, "marks.judge-again", NULL, act_on_row);
    gtk_widget_class_install_action(widget_class, "marks.grade", "s", grade);
    gtk_widget_class_install_action(widget_class, "marks.save", NULL, save);
    gtk_widget_class_install_action(widget_class, "marks.save-as", NULL, save);
    gtk_widget_class_install_action(widget_class, "marks.export", "s", export);
    gtk_widget_class_install_action(widget_class, "win.notify", "s", notify);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "marks.save", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                        "marks.save-as", NULL);
    opened_signal = GW_SIGNAL_NEW(class, "opened", 1, G_TYPE_POINTER);
}

static void gw_grade_dialog_init(GwGradeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
