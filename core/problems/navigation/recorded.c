#include "core/problems/navigation/recorded.h"

#include "core/base/error.h"
#include "core/problems/navigation/building.h"
#include "core/problems/navigation/running.h"

/* Enough of a table for Bruno's nine flags, and for a small island. */
enum { EXTENT = 12 };

typedef struct {
    const GwProgram *program;
    const GwScenario *islands;
    GPtrArray *flags;
    GError *error;
} Flagging;

static void let_anna_write(gpointer data, const GwCancel *cancel)
{
    Flagging *self = data;
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(self->program->folder, &self->error);
    GwLimits limits = self->program->limits;
    limits.cpu_ms = gw_language_allowance(self->program->language, limits.cpu_ms);
    limits.wall_ms = MAX(limits.wall_ms, 2 * limits.cpu_ms);
    if (folder != NULL)
        self->flags =
            gw_ask_anna(&(GwRunPlace){self->program, limits, folder, cancel}, self->islands, &(int){0});
}

static GwRecording *record_side(const GwProgram *program, int part, GArray *given, GwRecordTerms terms,
                                const GwCancel *cancel, GError **error)
{
    const GwGivenFile files[] = {
        {"in", given->data, (gsize)given->len * g_array_get_element_size(given)}, {"out", "", 0}, {NULL}};
    const GwPartRun run = {part, (const char *const[]){"0", "0", NULL}, files, .extent = EXTENT};
    return gw_record_part(program, &run, terms, cancel, error);
}

GwRecording *gw_navigation_record(const GwProgram *program, const GwScenario *input, int case_index,
                                  GwRecordTerms terms, const GwCancel *cancel, GError **error)
{
    /* She may keep something from the islands before. */
    g_autoptr(GwScenario) islands = gw_scenario_copy(input);
    if (case_index != GW_EVERY_CASE)
        g_ptr_array_set_size(islands->cases, case_index + 1);
    if (!gw_can_record(program, error))
        return NULL;
    Flagging flagging = {program, islands};
    if (!gw_task_finish(gw_pool_submit(terms.urgency, let_anna_write, &flagging), cancel) &&
        flagging.error == NULL)
        gw_fail_cancelled(&flagging.error);
    g_autoptr(GPtrArray) flags = flagging.flags;
    if (flagging.error != NULL) {
        g_propagate_error(error, flagging.error);
        return NULL;
    }
    if (flags->len < islands->cases->len) {
        g_ptr_array_set_size(islands->cases, (int)flags->len + 1);
        g_autoptr(GArray) numbers = gw_annas_input(islands);
        return record_side(program, GW_PART_ANNA, numbers, terms, cancel, error);
    }
    g_autoptr(GArray) questions = gw_brunos_input(islands, flags);
    if (case_index != GW_EVERY_CASE)
        g_array_remove_range(questions, 0, case_index);
    return record_side(program, GW_PART_BRUNO, questions, terms, cancel, error);
}
