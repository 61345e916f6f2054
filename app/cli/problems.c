#include "app/cli/cli.h"
#include "core/problems/grid/shelf.h"
#include "core/problems/grid/testing.h"

static GwExit list(GString *out)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, faults);
    for (guint i = 0; i < problems->len; i++) {
        const GwProblem *problem = problems->pdata[i];
        g_string_append_printf(out, "%s\t%s\n", problem->id, _(problem->title));
    }
    for (guint i = 0; i < faults->len; i++)
        gw_cli_complain("%s", (const char *)faults->pdata[i]);
    return GW_EXIT_SUCCESS;
}

static GwExit start(const char *id)
{
    g_autoptr(GError) error = NULL;
    if (!gw_problem_id_check(&gw_catalog, id, &error))
        return gw_cli_complain("%s", error->message);
    g_autofree char *text = gw_problem_template(id);
    fputs(text, stdout);
    return GW_EXIT_SUCCESS;
}

static GwExit test(const char *name, GString *out)
{
    g_autoptr(GError) error = NULL;
    const GwProblem *problem = gw_catalog_choose(&gw_catalog, name, &error);
    if (problem != NULL)
        return gw_problem_test(problem, out) ? GW_EXIT_SUCCESS : GW_EXIT_VERDICT;
    gw_cli_complain("%s", error->message);
    const gboolean is_missing = strpbrk(name, "./") != NULL && !g_file_test(name, G_FILE_TEST_EXISTS);
    return error->code == GW_ERROR_PROBLEM && !is_missing ? GW_EXIT_VERDICT : GW_EXIT_UNUSABLE;
}

GwExit gw_cli_problems(GOptionContext *context, char **arguments)
{
    g_autofree char *new_id = NULL;
    g_autofree char *tested = NULL;
    const GOptionEntry entries[] = {
        {"new", 0, 0, G_OPTION_ARG_STRING, &new_id, N_("Print a problem file to start from"), "ID"},
        {"test", 0, 0, G_OPTION_ARG_FILENAME, &tested,
         N_("Try a problem on its samples and generated inputs"), "P"},
        {NULL},
    };
    g_auto(GStrv) none = gw_cli_parse(context, entries, arguments, (GwRange){0, 0});
    if (none == NULL)
        return GW_EXIT_UNUSABLE;
    if (new_id != NULL && tested != NULL)
        return gw_cli_complain("%s", _("Give --new or --test, and not both."));
    g_autoptr(GString) out = g_string_new(NULL);
    const GwExit status = new_id != NULL ? start(new_id) : tested != NULL ? test(tested, out) : list(out);
    gw_cli_flush(out);
    return status;
}
