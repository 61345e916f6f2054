#include "ui/window/arrivals.h"

#include "ui/dialogs/closing.h"
#include "ui/dialogs/grade-dialog.h"
#include "ui/dialogs/opening.h"
#include "ui/widgets/ask.h"
#include "ui/window/authoring.h"

static gboolean is_open(GwWindow *window)
{
    return gtk_window_get_application(GTK_WINDOW(window)) != NULL;
}

/* Borrowed; NULL if no other work has its file. */
static GwWork *find_namesake(GwWindow *window, GwWork *work,
                             gboolean (*is_wanted)(GwWork *open, GwWork *work))
{
    const char *path = gw_work_origin(work)->path;
    for (guint i = 0; path != NULL && i < g_list_model_get_n_items(gw_window_works(window)); i++) {
        g_autoptr(GwWork) open = g_list_model_get_item(gw_window_works(window), i);
        if (G_OBJECT_TYPE(open) == G_OBJECT_TYPE(work) && g_strcmp0(path, gw_work_origin(open)->path) == 0 &&
            is_wanted(open, work))
            return open;
    }
    return NULL;
}

/* The same file again, unchanged, has nothing new to show. */
static gboolean is_twin(GwWork *open, GwWork *work)
{
    if (GW_IS_MARKING(work))
        return g_strcmp0(gw_work_origin(open)->digest, gw_work_origin(work)->digest) == 0;
    if (!GW_IS_DOCUMENT(work))
        return gw_source_file_problem(GW_SOURCE_FILE(open)) == gw_source_file_problem(GW_SOURCE_FILE(work));
    return g_strcmp0(gw_work_origin(open)->digest, gw_work_origin(work)->digest) == 0 &&
           gw_scenario_equal(gw_document_scenario(GW_DOCUMENT(open)),
                             gw_document_scenario(GW_DOCUMENT(work)));
}

static gpointer twin_or_self(GwWindow *window, GwWork *work)
{
    GwWork *twin = find_namesake(window, work, is_twin);
    return twin != NULL ? twin : work;
}

static GwSolution *solution_for(GwWindow *window, GwSourceFile *source)
{
    return gw_page_solution(gw_window_page_for(window, gw_source_file_problem(source)));
}

static void way_made(GObject *object, GAsyncResult *result, gpointer data)
{
    GwWindow *window = GW_WINDOW(object);
    g_autoptr(GPtrArray) sources = data;
    if (!gw_close_finish(result) || !is_open(window))
        return;
    GwSourceFile *first = twin_or_self(window, sources->pdata[0]);
    gw_solution_add_sources(solution_for(window, first), sources);
    gw_window_show_source(window, first);
}

static void show_student(GwWindow *window, const GPtrArray *works)
{
    gw_window_receive(window, works);
    gtk_window_present(GTK_WINDOW(window));
}

static void marking_changed(GwWindow *window, GwMarking *marking)
{
    const GwGrades *grades = gw_marking_grades(marking);
    const gboolean has_something = grades->expected > 0 || grades->rows->len > 0;
    if (!has_something || !is_open(window) || gw_grade_dialog_find(marking) != NULL)
        return;
    GwGradeDialog *dialog = gw_grade_dialog_new(GTK_WINDOW(window), marking);
    g_signal_connect_object(dialog, "opened", G_CALLBACK(show_student), window, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void marking_failed(GwWindow *window, const GError *error, GwMarking *marking)
{
    gpointer dialog = gw_grade_dialog_find(marking);
    if (!g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED))
        gw_tell(dialog != NULL ? dialog : window, _("There is nothing to grade"), error->message);
    if (dialog == NULL)
        gw_work_end_closing(marking, TRUE);
}

void gw_window_show_marking(GwWindow *window, GwMarking *marking)
{
    if (gw_window_add_work(window, marking)) {
        g_signal_connect_object(marking, "changed", G_CALLBACK(marking_changed), window, G_CONNECT_SWAPPED);
        g_signal_connect_object(marking, "failed", G_CALLBACK(marking_failed), window, G_CONNECT_SWAPPED);
    }
    if (gw_grade_dialog_find(marking) != NULL)
        gtk_window_present(GTK_WINDOW(gw_grade_dialog_find(marking)));
    marking_changed(window, marking);
}

void gw_window_receive(GwWindow *window, const GPtrArray *works)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
    const GwProblem *problem = NULL;
    for (guint i = 0; i < works->len; i++) {
        if (GW_IS_DOCUMENT(works->pdata[i])) {
            gw_window_show(window, twin_or_self(window, works->pdata[i]));
        } else if (GW_IS_MARKING(works->pdata[i])) {
            gw_window_show_marking(window, twin_or_self(window, works->pdata[i]));
        } else {
            g_ptr_array_add(sources, g_object_ref(works->pdata[i]));
            problem = problem != NULL ? problem : gw_source_file_problem(works->pdata[i]);
        }
    }
    if (sources->len == 0)
        return;
    for (guint i = 0; i < sources->len; i++)
        gw_source_file_set_problem(sources->pdata[i],
                                   problem != NULL ? problem : gw_page_problem(gw_window_page(window)));
    g_autoptr(GListModel) displaced =
        gw_solution_displaced_by(solution_for(window, sources->pdata[0]), sources);
    gw_close_works(GTK_WINDOW(window), displaced, way_made, g_steal_pointer(&sources));
}

static gboolean is_outdated_by(GwWork *open, GwWork *work)
{
    return !gw_work_is_modified(open) && gw_work_is_modified(work);
}

static gboolean is_any(GwWork *open, GwWork *work)
{
    return TRUE;
}

void gw_window_take_back(GwWindow *window, GwWork *work)
{
    if (gw_work_is_problem_file(work)) {
        gw_window_add_problem_file(window, GW_SOURCE_FILE(work));
        return;
    }
    GwWork *outdated = find_namesake(window, work, is_outdated_by);
    if (outdated != NULL && gw_work_begin_closing(outdated))
        gw_work_end_closing(outdated, TRUE);
    GwWork *restored = gw_work_is_modified(work) ? NULL : find_namesake(window, work, is_any);
    work = restored != NULL ? restored : work;
    if (GW_IS_MARKING(work)) {
        gw_window_show_marking(window, GW_MARKING(work));
        return;
    }
    if (GW_IS_DOCUMENT(work)) {
        gw_page_show(gw_window_page_for(window, gw_document_problem(GW_DOCUMENT(work))), GW_DOCUMENT(work));
        if (gtk_window_get_focus(GTK_WINDOW(window)) == NULL)
            gtk_widget_grab_focus(GTK_WIDGET(gw_window_view(window)));
        return;
    }
    /* Two drafts of one file are both somebody's only copy, so the second goes in without it. */
    if (restored == NULL && find_namesake(window, work, is_twin) != NULL)
        work = GW_WORK(gw_source_file_detach(GW_SOURCE_FILE(work)));
    else
        g_object_ref(work);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(sources, work);
    gw_solution_add_sources(solution_for(window, GW_SOURCE_FILE(work)), sources);
}

void gw_window_show_opened(GObject *window, GAsyncResult *result, gpointer unused)
{
    g_autoptr(GPtrArray) works = gw_open_finish(result);
    if (is_open(GW_WINDOW(window)))
        gw_window_receive(GW_WINDOW(window), works);
}

void gw_window_take_back_opened(GObject *window, GAsyncResult *result, gpointer unused)
{
    g_autoptr(GPtrArray) works = gw_open_finish(result);
    for (guint i = 0; i < works->len && is_open(GW_WINDOW(window)); i++)
        gw_window_take_back(GW_WINDOW(window), works->pdata[i]);
}
