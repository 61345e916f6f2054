#include <stdio.h>

#include "app/cli/cli.h"
#include "core/formats/judge-text.h"
#include "core/judge/trials.h"

static const GwKind *find_kind(const GwTrials *trials, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; name != NULL && i < trials->n_kinds; i++) {
        if (g_str_equal(name, trials->kinds[i].name))
            return &trials->kinds[i];
        g_string_append_printf(names, "%s%s", i > 0 ? "|" : "", trials->kinds[i].name);
    }
    if (name == NULL)
        return &trials->kinds[trials->n_kinds - 1];
    gw_argument_fail(error, "kind", name, names->str);
    return NULL;
}

GwExit gw_cli_generate(GOptionContext *context, char **arguments)
{
    const GwProblem *problem = NULL;
    g_autofree char *kind_name = NULL;
    g_autofree char *seed_text = NULL;
    gboolean list = FALSE;
    const GOptionEntry entries[] = {
        {"kind", 0, 0, G_OPTION_ARG_STRING, &kind_name, N_("The kind of input (random)"), "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("The seed (1)"), "S"},
        {"list", 0, 0, G_OPTION_ARG_NONE, &list, N_("List the kinds, and how many variants each has"), NULL},
        {NULL},
    };
    g_auto(GStrv) none = gw_cli_parse_for_problem(context, entries, arguments, (GwRange){0, 0}, &problem);
    if (none == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    guint32 seed = 1;
    const GwKind *kind = find_kind(problem->trials, kind_name, &error);
    if (error != NULL || !gw_cli_seed(seed_text, &seed, &error))
        return gw_cli_complain("%s", error->message);

    if (list) {
        for (int i = 0; i < problem->trials->n_kinds; i++)
            printf("%s %d\n", problem->trials->kinds[i].name, problem->trials->kinds[i].variants);
        return GW_EXIT_SUCCESS;
    }
    g_autoptr(GwScenario) scenario = gw_trials_make(problem, kind, seed);
    g_autofree char *text = gw_judge_text_write(scenario);
    fputs(text, stdout);
    return GW_EXIT_SUCCESS;
}
