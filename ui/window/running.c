#include "ui/window/running.h"

#include "core/base/paths.h"
#include "core/run/sandbox.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"
#include "ui/window/arrivals.h"

/* FALSE if the kernel can confine, and so there is nothing to ask. */
static gboolean ask_to_run_unconfined(GwWindow *window, GAsyncReadyCallback answered, gpointer data)
{
    if (gw_sandbox_level() > 0)
        return FALSE;
    g_autofree char *detail = g_strjoin(
        " ", _(GW_NO_SANDBOX),
        _("A program could read, change or send anything that you can. Run only code that you trust."), NULL);
    gw_ask(GTK_WINDOW(window),
           &(GwPrompt){_("Run with no sandbox?"), detail, GW_BUTTONS(_("_Cancel"), _("_Run Anyway")), 1},
           answered, data);
    return TRUE;
}

static void start(GwWindow *window, gboolean checks);

static void unconfined_answered(GObject *window, GAsyncResult *result, gpointer checks)
{
    if (gw_ask_finish(result) == 0)
        return;
    GwSolution *solution = gw_page_solution(gw_window_page(GW_WINDOW(window)));
    GwCheck terms = gw_solution_terms(solution);
    terms.limits.is_confined = FALSE;
    gw_solution_set_terms(solution, terms);
    start(GW_WINDOW(window), GPOINTER_TO_INT(checks));
}

static void start(GwWindow *window, gboolean checks)
{
    GwPage *page = gw_window_page(window);
    GwSolution *solution = gw_page_solution(page);
    const gboolean can_run = gw_solution_can_run(solution);
    /* A presenter's remote sends F5 and Shift+F5 to start a show. */
    if (gw_window_is_presenting(window))
        return;
    if (can_run && gw_solution_terms(solution).limits.is_confined &&
        ask_to_run_unconfined(window, unconfined_answered, GINT_TO_POINTER(checks)))
        return;
    if (checks)
        gw_checker_start(gw_page_checker(page));
    else
        gw_solution_run(solution, NULL, NULL, NULL);
    if (!can_run || (checks && !gw_page_is_editing(page)))
        gw_window_show_side_pane(window, "solution");
}

void gw_window_run(GwWindow *window)
{
    start(window, FALSE);
}

void gw_window_check(GwWindow *window)
{
    start(window, TRUE);
}

/* A download that is open already keeps its marks and comments. */
static GwMarking *marking_for(GwWindow *window, const GwCheck *check, const char *download)
{
    g_autofree char *path = gw_path_absolute(download);
    for (guint i = 0; i < g_list_model_get_n_items(gw_window_works(window)); i++) {
        g_autoptr(GwWork) work = g_list_model_get_item(gw_window_works(window), i);
        const GwGrades *grades = GW_IS_MARKING(work) ? gw_marking_grades(GW_MARKING(work)) : NULL;
        if (grades != NULL && g_str_equal(grades->problem->id, check->problem->id) &&
            g_str_equal(grades->download, path))
            return GW_MARKING(g_steal_pointer(&work));
    }
    return gw_marking_new(gw_grades_new(check, path));
}

/* The limits are the page's. Whether its own solution is confined says nothing about strangers' programs. */
static void grade(GwWindow *window, const char *path)
{
    GwCheck check = gw_solution_terms(gw_page_solution(gw_window_page(window)));
    check.limits.is_confined = gw_sandbox_level() > 0;
    g_autoptr(GwMarking) marking = marking_for(window, &check, path);
    gw_window_show_marking(window, marking);
    gw_marking_grade(marking, &check, path);
}

static void class_chosen(GObject *window, GAsyncResult *result, gpointer unused)
{
    g_auto(GStrv) paths = gw_choose_finish(result);
    for (char **path = paths; *path != NULL; path++)
        grade(GW_WINDOW(window), *path);
}

static const char *problem_title(GwWindow *window)
{
    return _(gw_page_problem(gw_window_page(window))->title);
}

/* No chooser takes both a file and a folder. */
static void choose_class(GwWindow *window, gboolean is_folder)
{
    g_autofree char *title = g_strdup_printf(is_folder ? _("Grade a Folder: %s") : _("Grade a Download: %s"),
                                             problem_title(window));
    (is_folder ? gw_choose_folder : gw_choose_files)(GTK_WINDOW(window), title, class_chosen, NULL);
}

static void grading_answered(GObject *window, GAsyncResult *result, gpointer is_folder)
{
    if (gw_ask_finish(result) != 0)
        choose_class(GW_WINDOW(window), GPOINTER_TO_INT(is_folder));
}

void gw_window_grade(GwWindow *window)
{
    if (!ask_to_run_unconfined(window, grading_answered, GINT_TO_POINTER(TRUE)))
        choose_class(window, TRUE);
}

void gw_window_grade_download(GwWindow *window)
{
    if (!ask_to_run_unconfined(window, grading_answered, GINT_TO_POINTER(FALSE)))
        choose_class(window, FALSE);
}

static void offer_answered(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autofree char *path = data;
    if (gw_ask_finish(result) != 0)
        grade(GW_WINDOW(window), path);
}

void gw_window_offer_to_grade(GwWindow *window, const char *path)
{
    g_autofree char *name = gw_roster_name(path);
    g_autofree char *heading = g_strdup_printf(_("Grade “%s”?"), name);
    g_autofree char *detail = g_strdup_printf(
        _("Each student’s program in it will be judged as a solution of “%s”. For another problem, choose that first."),
        problem_title(window));
    char *kept = g_strdup(path);
    if (!ask_to_run_unconfined(window, offer_answered, kept))
        gw_ask(GTK_WINDOW(window), &(GwPrompt){heading, detail, GW_BUTTONS(_("_Cancel"), _("_Grade"))},
               offer_answered, kept);
}
