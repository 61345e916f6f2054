#include "ui/window/running.h"

#include "core/run/sandbox.h"
#include "ui/dialogs/grade-dialog.h"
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

static void show_student(GwWindow *window, const GPtrArray *works)
{
    gw_window_receive(window, works);
    gtk_window_present(GTK_WINDOW(window));
}

/* The limits are the page's. Whether its own solution is confined says nothing about strangers' programs. */
static void folder_chosen(GObject *window, GAsyncResult *result, gpointer unused)
{
    g_auto(GStrv) paths = gw_choose_finish(result);
    if (paths[0] == NULL)
        return;
    GwCheck check = gw_solution_terms(gw_page_solution(gw_window_page(GW_WINDOW(window))));
    check.limits.is_confined = gw_sandbox_level() > 0;
    GwGradeDialog *dialog = gw_grade_dialog_show(GTK_WINDOW(window), &check, paths[0]);
    if (dialog != NULL)
        g_signal_connect_object(dialog, "opened", G_CALLBACK(show_student), window, G_CONNECT_SWAPPED);
}

static void choose_folder(GwWindow *window)
{
    g_autofree char *title =
        g_strdup_printf(_("Grade a Folder: %s"), _(gw_document_problem(gw_window_document(window))->title));
    gw_choose_folder(GTK_WINDOW(window), title, folder_chosen, NULL);
}

static void grading_answered(GObject *window, GAsyncResult *result, gpointer unused)
{
    if (gw_ask_finish(result) != 0)
        choose_folder(GW_WINDOW(window));
}

void gw_window_grade(GwWindow *window)
{
    if (!ask_to_run_unconfined(window, grading_answered, NULL))
        choose_folder(window);
}
