#include "core/judge/locating/rebuilding.h"

#include "core/source/posted-programs.h"
#include "core/source/recognise.h"
#include "core/source/tweaking/tweaks.h"

const GwSource *gw_source_to_mend(const GwCheck *check, const GwProgram *program)
{
    if (program == NULL || program->complaint != NULL || program->language == NULL ||
        program->snapshot->submission.command != NULL || check->problem->runner->parts != NULL)
        return NULL;
    g_autoptr(GPtrArray) sources = gw_recognise_program(program->snapshot, program->language, NULL);
    return sources != NULL ? sources->pdata[0] : NULL;
}

GwSnapshot *gw_snapshot_with_text(const GwProgram *program, const GwLanguage *language,
                                  const GwSource *source, const char *text)
{
    const GwSnapshot *old = program->snapshot;
    /* Other standards are tried only for a program that needed one. */
    g_auto(GwSubmission) submission = {
        .sources = g_new0(char *, old->n_sources + 1),
        .language = language,
        .contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
        .is_hasty = program->remark == NULL,
        .home = g_strdup(old->submission.home),
    };
    for (guint i = 0; i < old->n_sources; i++) {
        const GwSource *file = gw_snapshot_file(old, i);
        const char *own = file == source ? text : file->text;
        /* The program has already been taken out of a post. */
        submission.sources[i] = g_strconcat(file->path, gw_is_post(file->path, own) ? "." : NULL,
                                            program->language->extensions[0], NULL);
        g_ptr_array_add(submission.contents, g_bytes_new(own, strlen(own)));
    }
    return gw_snapshot_take(&submission, NULL, NULL, NULL);
}

/* Most changes fail on the first input, so only after that is the pool kept busy. */
static gboolean passes_all(const GwCheck *check, const GwTerms *terms, const GPtrArray *inputs)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new_with_free_func((GDestroyNotify)gw_attempt_call_off);
    for (guint sent = 0, done = 0; done < inputs->len; done++) {
        while (sent < inputs->len && sent <= done + MIN(done, (guint)gw_pool_size()))
            g_ptr_array_add(pending, gw_attempt_start(terms, inputs->pdata[sent++]));
        g_auto(GwOutcome) outcome = {0};
        if (!gw_attempt_finish(g_ptr_array_steal_index(pending, 0), check->cancel, &outcome, NULL) ||
            outcome.verdict != GW_VERDICT_ACCEPTED)
            return FALSE;
    }
    return TRUE;
}

gboolean gw_passes_when_rebuilt(const GwCheck *check, const GwProgram *program, GwSourceLine line,
                                const char *text, const GPtrArray *inputs)
{
    g_autofree char *whole = gw_text_with_line(line.source->text, line.number, text);
    g_autoptr(GwSnapshot) snapshot =
        whole != NULL ? gw_snapshot_with_text(program, program->language, line.source, whole) : NULL;
    g_autoptr(GwProgram) changed = snapshot != NULL
                                       ? gw_program_build(snapshot, check->problem->runner->build,
                                                          check->limits, FALSE, check->cancel, NULL)
                                       : NULL;
    if (changed == NULL || changed->complaint != NULL)
        return FALSE;
    const GwTerms terms = gw_check_terms(check, changed);
    return passes_all(check, &terms, inputs);
}
