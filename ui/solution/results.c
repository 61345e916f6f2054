#include "ui/solution/results.h"

#include "core/judge/report.h"
#include "ui/solution/report-view.h"
#include "ui/solution/where-view.h"
#include "ui/widgets/widgets.h"

/* Text is slow to lay out, and a drag brings a new report at every frame. */
enum { REFRESH_MILLISECONDS = 120, MOST_LISTED_MARKS = 6 };

struct _GwResults {
    GtkBox parent;
    GwSolution *solution;
    GwChecker *checker;
    GwFollower *follower;
    GtkWidget *notice, *progress, *costliest, *kinds, *marks, *failures, *printed;
    GwReportView *check, *run;
    GwWhereView *where;
    char *listed_marks,
        *listed_failures; /* what the two lists show, so that they are left alone while that stays */
    guint timer;
};

G_DEFINE_FINAL_TYPE(GwResults, gw_results, GTK_TYPE_BOX)

static guint marked_signal;

static void show_notice(GwResults *self)
{
    static const char *const notices[] = {
        [GW_SOLUTION_IDLE] = N_("Nothing runs until you press Run or Check."),
        [GW_SOLUTION_HELD] =
            N_("What you pasted does not run until you press Run. The board shows the program as it was."),
    };
    const char *notice = notices[gw_solution_state(self->solution)];
    if (notice == NULL && !gw_solution_terms(self->solution).limits.is_confined)
        notice = N_("There is no sandbox: the program runs as you.");
    gw_label_show(self->notice, notice != NULL ? _(notice) : NULL);
}

static void show_kinds(GwResults *self, int passed, const char *failed)
{
    const GwTrials *trials = gw_solution_terms(self->solution).problem->trials;
    g_autoptr(GString) text =
        g_string_new(g_strcmp0(failed, GW_KIND_EARLIER) == 0 ? "✗\u00A0" GW_KIND_EARLIER : NULL);
    for (int i = 0; i < trials->n_kinds; i++) {
        const char *sign = g_strcmp0(failed, trials->kinds[i].name) == 0 ? "✗" : i < passed ? "✓" : "○";
        g_string_append_printf(text, "%s%s\u00A0%s", text->len > 0 ? "   " : "", sign, trials->kinds[i].name);
    }
    g_string_replace(text, "-", "-\u2060", 0); /* or a line could break there */
    gw_label_show(self->kinds, text->str);
}

static void show_progress(GwResults *self)
{
    const GwCheckProgress progress = gw_checker_progress(self->checker);
    const gboolean has_passed =
        progress.phase != GW_PHASE_SHRINKING && progress.phase != GW_PHASE_DIAGNOSING &&
        progress.kinds_passed == gw_solution_terms(self->solution).problem->trials->n_kinds;
    gw_report_view_say(self->check, has_passed ? _("Passed so far") : _("Checking…"),
                       gw_progress_describe(progress).text);
    /* The last kind goes on for as long as the budget lasts. */
    show_kinds(self, progress.kinds_passed - (has_passed && progress.phase == GW_PHASE_TRYING), NULL);
    if (progress.phase == GW_PHASE_TRYING)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), progress.percent / 100.0);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
}

static int count_passed_kinds(const GwReport *report)
{
    const GwTrials *trials = report->problem->trials;
    int passed = 0;
    while (passed < trials->n_kinds &&
           gw_report_count_passed(report, trials->kinds[passed].name) >= trials->kinds[passed].variants)
        passed++;
    return passed;
}

static void show_check(GwResults *self)
{
    const GwReport *report = gw_checker_report(self->checker);
    const GError *error = gw_checker_error(self->checker);
    const gboolean is_busy = gw_checker_is_busy(self->checker);
    gtk_widget_set_visible(self->progress, is_busy);
    gtk_widget_set_visible(GTK_WIDGET(self->check), is_busy || report != NULL || error != NULL);
    gtk_widget_set_visible(self->costliest, report != NULL && report->costliest != NULL &&
                                                report->outcome.verdict == GW_VERDICT_ACCEPTED);
    gw_where_view_show(self->where, gw_checker_locator(self->checker));
    if (is_busy) {
        show_progress(self);
    } else if (report != NULL) {
        gw_report_view_show(self->check, gw_report_verdict(report).text, report);
        show_kinds(self, count_passed_kinds(report), report->found_by);
    } else {
        gw_report_view_say(self->check, _("No verdict"), error != NULL ? error->message : NULL);
        gw_label_show(self->kinds, NULL);
    }
}

static void show_run(GwResults *self)
{
    const GwReport *report = gw_follower_report(self->follower);
    const GError *error = gw_solution_error(self->solution);
    const gboolean is_building =
        gw_solution_state(self->solution) == GW_SOLUTION_BUILDING && !gw_checker_is_busy(self->checker);
    const GwReport *check = gw_checker_report(self->checker);
    const gboolean is_said_already =
        report != NULL && check != NULL &&
        (check->outcome.verdict == GW_VERDICT_ACCEPTED
             ? report->outcome.verdict == GW_VERDICT_ACCEPTED
             : check->outcome.detail != NULL &&
                   g_strcmp0(check->outcome.detail, report->outcome.detail) == 0);
    gtk_widget_set_visible(GTK_WIDGET(self->run),
                           is_building || (report != NULL && !is_said_already) || error != NULL);
    g_autofree char *printed = report != NULL && !is_building ? gw_report_debugging(report) : NULL;
    gw_label_show(self->printed, printed);
    if (is_building)
        gw_report_view_say(self->run, _("Compiling…"), NULL);
    else if (report == NULL)
        gw_report_view_say(self->run, _("It cannot be run"), error != NULL ? error->message : NULL);
    else if (report->outcome.verdict == GW_VERDICT_COMPILE_ERROR)
        gw_report_view_show(self->run, gw_report_verdict(report).text, report);
    else /* One good run must not look like a whole check that passed. */
        gw_report_view_show(self->run,
                            report->outcome.verdict == GW_VERDICT_ACCEPTED
                                ? _("Right on this input only")
                                : gw_phrase(_("On this input: %s"), gw_report_verdict(report).text).text,
                            report);
}

/* FALSE if the list shows this already. Else it is emptied. Takes the text. */
static gboolean needs_filling(GtkWidget *list, char **listed, GString *content)
{
    g_autofree char *before = *listed;
    *listed = g_string_free(content, FALSE);
    if (g_strcmp0(before, *listed) == 0)
        return FALSE;
    gtk_widget_set_visible(list, **listed != '\0');
    while (gtk_widget_get_first_child(list) != NULL)
        gtk_list_box_remove(GTK_LIST_BOX(list), gtk_widget_get_first_child(list));
    return TRUE;
}

static void add_row(GtkWidget *list, const char *icon, const char *css_class, const char *text,
                    const char *action, GVariant *target)
{
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "focus-on-click", FALSE,
                     "action-target", target, "action-name", action, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), text);
    adw_action_row_add_prefix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "css-classes",
                                                (const char *[]){css_class, NULL}, NULL));
    gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(row));
}

static gboolean is_under_the_verdict(GwResults *self, const GwMark *mark)
{
    const GwWhere *where = gw_locator_where(gw_checker_locator(self->checker));
    return where != NULL && mark->line == where->line.number && g_strcmp0(mark->text, where->says) == 0;
}

static void show_marks(GwResults *self)
{
    const GwReport *const reports[] = {gw_follower_report(self->follower), gw_checker_report(self->checker)};
    g_autoptr(GArray) marks = gw_marks_new();
    for (gsize i = 0; i < G_N_ELEMENTS(reports); i++)
        if (reports[i] != NULL)
            gw_marks_add_all(marks, reports[i]->marks);
    GString *content = g_string_new(NULL);
    for (guint i = 0; i < marks->len; i++)
        g_string_append_printf(content, "%d %s\n", g_array_index(marks, GwMark, i).line,
                               g_array_index(marks, GwMark, i).text);
    if (!needs_filling(self->marks, &self->listed_marks, content))
        return;
    for (guint i = 0; i < MIN(marks->len, MOST_LISTED_MARKS); i++) {
        const GwMark *mark = &g_array_index(marks, GwMark, i);
        if (is_under_the_verdict(self, mark))
            continue;
        g_autofree char *text = g_strdup_printf(_("Line %d: %s"), mark->line, mark->text);
        add_row(self->marks,
                mark->kind == GW_MARK_ERROR ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                mark->kind == GW_MARK_ERROR ? "error" : "warning", text, "solution.go-to",
                g_variant_new("(^ayi)", mark->path, mark->line));
    }
    gtk_widget_set_visible(self->marks, gtk_widget_get_first_child(self->marks) != NULL);
    g_signal_emit(self, marked_signal, 0, marks);
}

static void show_failures(GwResults *self)
{
    static const char *const looks[][2] = {
        [GW_FAILURE_UNTRIED] = {"content-loading-symbolic", "faint"},
        [GW_FAILURE_STANDS] = {"window-close-symbolic", "error"},
        [GW_FAILURE_FIXED] = {"object-select-symbolic", "success"},
    };
    const GArray *failures = gw_checker_failures(self->checker);
    GString *content = g_string_new(NULL);
    for (guint i = 0; i < failures->len; i++)
        g_string_append_printf(content, "%d %s\n", g_array_index(failures, GwFailure, i).state,
                               g_array_index(failures, GwFailure, i).name);
    if (!needs_filling(self->failures, &self->listed_failures, content))
        return;
    for (guint i = 0; i < failures->len; i++) {
        const GwFailure *failure = &g_array_index(failures, GwFailure, i);
        g_autofree char *text = failure->state == GW_FAILURE_FIXED
                                    ? g_strdup_printf(_("Fixed: %s"), failure->name)
                                    : g_strdup(failure->name);
        add_row(self->failures, looks[failure->state][0], looks[failure->state][1], text,
                "results.show-failure", g_variant_new_uint32(i));
    }
}

static gboolean refresh(gpointer data)
{
    GwResults *self = data;
    show_notice(self);
    show_check(self);
    show_marks(self);
    show_failures(self);
    show_run(self);
    if (gw_checker_is_busy(self->checker))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    return G_SOURCE_REMOVE;
}

static void refresh_soon(GwResults *self)
{
    if (self->timer == 0 && self->solution != NULL)
        self->timer = g_timeout_add(REFRESH_MILLISECONDS, refresh, self);
}

/* What is on show may be a moment old. */
static void show_failure(GtkWidget *results, const char *action, GVariant *index)
{
    GwChecker *checker = GW_RESULTS(results)->checker;
    if (g_variant_get_uint32(index) < gw_checker_failures(checker)->len)
        gw_checker_show_failure(checker, g_variant_get_uint32(index));
}

static void show_costliest(GwResults *self)
{
    if (gw_checker_report(self->checker) != NULL && gw_checker_report(self->checker)->costliest != NULL)
        gw_checker_show_costliest(self->checker);
}

void gw_results_set_up(GwResults *self, GwSolution *solution, GwChecker *checker, GwFollower *follower)
{
    self->solution = g_object_ref(solution);
    self->checker = g_object_ref(checker);
    self->follower = g_object_ref(follower);
    const gpointer speakers[] = {solution, checker, follower};
    for (gsize i = 0; i < G_N_ELEMENTS(speakers); i++)
        g_signal_connect_object(speakers[i], "changed", G_CALLBACK(refresh_soon), self, G_CONNECT_SWAPPED);
    if (refresh(self))
        refresh_soon(self);
}

static void gw_results_dispose(GObject *object)
{
    GwResults *self = GW_RESULTS(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_object(&self->solution);
    g_clear_object(&self->checker);
    g_clear_object(&self->follower);
    g_clear_pointer(&self->listed_marks, g_free);
    g_clear_pointer(&self->listed_failures, g_free);
    G_OBJECT_CLASS(gw_results_parent_class)->dispose(object);
}

static void gw_results_class_init(GwResultsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_REPORT_VIEW);
    G_OBJECT_CLASS(class)->dispose = gw_results_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/results.ui"));
    GW_BIND_CHILDREN(widget_class, GwResults, notice, progress, check, costliest, kinds, marks, failures,
                     run);
    gtk_widget_class_bind_template_child(widget_class, GwResults, printed);
    gtk_widget_class_bind_template_callback(widget_class, show_costliest);
    gtk_widget_class_install_action(widget_class, "results.show-failure", "u", show_failure);
    marked_signal = GW_SIGNAL_NEW(class, "marked", 1, G_TYPE_POINTER);
}

static void gw_results_init(GwResults *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->where = g_object_new(GW_TYPE_WHERE_VIEW, NULL);
    gw_report_view_insert(self->check, GTK_WIDGET(self->where));
}
