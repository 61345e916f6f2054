#include "ui/document/scenario-file.h"

#include "core/formats/remarks.h"

static gboolean is_scenario(GBytes *bytes, const GwProblem *problem)
{
    g_autoptr(GwScenario) scenario = gw_scenario_read(bytes, &(GwCatalog){&problem, 1}, problem, NULL, NULL);
    return scenario != NULL;
}

GBytes *gw_scenario_file_encode(gconstpointer scenario, const GwTarget *target, GError **error)
{
    return target->old != NULL &&
                   (target->is_known || is_scenario(target->old, ((const GwScenario *)scenario)->problem))
               ? gw_scenario_rewrite(scenario, target->format, target->old, NULL, target->may_lose, error)
               : gw_scenario_write(scenario, target->format, error);
}

char *gw_scenario_file_name(const GwProblem *problem, const char *path, const char *suffix)
{
    if (path == NULL)
        return g_strconcat(problem->id, suffix, NULL);
    const char *dot = strrchr(strrchr(path, G_DIR_SEPARATOR), '.');
    return g_strdup_printf("%.*s%s", (int)(dot != NULL ? (gsize)(dot - path) : strlen(path)), path, suffix);
}
