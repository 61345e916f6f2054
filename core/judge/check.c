#include "core/judge/check.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/build/machine.h"
#include "core/formats/encoding.h"

GwCheck gw_check_defaults(const GwProblem *problem)
{
    return (GwCheck){.problem = problem,
                     .limits = {.cpu_ms = problem->contest.cpu_ms > 0 ? problem->contest.cpu_ms : 1000,
                                .memory_mib = 512,
                                .output_mib = 16,
                                .is_confined = TRUE},
                     .extra_time = TRUE,
                     .seed = 1};
}

void gw_check_progress(const GwCheck *check, GwCheckProgress progress)
{
    if (check->on_progress != NULL)
        check->on_progress(progress, check->data);
}

void gw_report_clear(GwReport *report)
{
    gw_outcome_clear(&report->outcome);
    g_clear_pointer(&report->program, gw_program_unref);
    g_clear_pointer(&report->passed, g_array_unref);
    g_clear_pointer(&report->advice, g_free);
    g_clear_pointer(&report->cause, g_free);
    g_clear_pointer(&report->warnings, g_ptr_array_unref);
    g_clear_pointer(&report->marks, g_array_unref);
    g_clear_pointer(&report->costliest, gw_case_unref);
    g_clear_pointer(&report->where, gw_where_free);
}

GwTerms gw_check_terms(const GwCheck *check, GwProgram *program)
{
    GwTerms terms = {program, program->limits, GW_URGENCY_CHECK, check->files};
    if (check->extra_time)
        terms.limits.cpu_ms = gw_language_allowance(program->language, terms.limits.cpu_ms);
    if (terms.limits.wall_ms == 0)
        terms.limits.wall_ms = 3 * terms.limits.cpu_ms + 1000;
    return terms;
}

void gw_report_count_pass(GwReport *report, const char *kind)
{
    guint i = 0;
    while (i < report->passed->len && g_array_index(report->passed, GwTally, i).kind != kind)
        i++;
    if (i == report->passed->len)
        g_array_append_vals(report->passed, &(GwTally){kind, 0}, 1);
    g_array_index(report->passed, GwTally, i).inputs++;
}

void gw_report_note_run(GwReport *report, const char *kind, const GwOutcome *outcome)
{
    if (outcome->cost > report->most.cost && outcome->verdict == GW_VERDICT_ACCEPTED) {
        g_clear_pointer(&report->costliest, gw_case_unref);
        report->costliest = gw_case_ref(gw_scenario_case(outcome->input, outcome->costliest_case));
    }
    report->most.cost = MAX(report->most.cost, outcome->cost);
    report->most.cpu_ms = MAX(report->most.cpu_ms, outcome->cpu_ms);
    report->most.memory_mib = MAX(report->most.memory_mib, outcome->memory_mib);
    if (outcome->verdict != GW_VERDICT_ACCEPTED)
        return;
    gw_report_count_pass(report, kind);
    GwOutcome *pass = &report->outcome;
    if (pass->verdict != GW_VERDICT_ACCEPTED)
        return;
    pass->cost = report->most.cost;
    pass->cpu_ms = report->most.cpu_ms;
    pass->memory_mib = report->most.memory_mib;
    pass->is_partial |= outcome->is_partial;
    pass->is_misshapen |= outcome->is_misshapen;
}

void gw_report_advise(GwReport *report, GwSourceLine line, const char *sentence)
{
    g_free(report->advice);
    g_free(report->cause);
    report->cause = g_strdup(sentence);
    report->advised_line = line;
    report->advice = gw_source_line_say(line, sentence);
    gw_marks_add(report->marks, GW_MARK_ERROR, line, sentence);
}

void gw_report_warn(GwReport *report, GwSourceLine line, const char *sentence)
{
    g_ptr_array_add(report->warnings, gw_source_line_say(line, sentence));
    gw_marks_add(report->marks, GW_MARK_WARNING, line, sentence);
}

void gw_report_take_where(GwReport *report, GwWhere *where)
{
    g_clear_pointer(&report->where, gw_where_free);
    report->where = where;
    gw_marks_add(report->marks, GW_MARK_ERROR, where->line, where->says);
}

/* A compiler that stops at bytes which were replaced says nothing about the program. */
static gboolean check_decoding(const GwProgram *program, GError **error)
{
    const GwSourceLine place = program->compiler_output != NULL
                                   ? gw_find_named_line(program->snapshot, program->compiler_output)
                                   : GW_NO_LINE;
    if (place.source == NULL || !place.source->is_undecoded)
        return TRUE;
    g_autofree char *code = gw_text_code(place.source->text, program->language);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    if (place.number < 1 || place.number > (int)g_strv_length(lines) ||
        strstr(lines[place.number - 1], GW_REPLACEMENT) == NULL)
        return TRUE;
    g_autofree char *prefix = gw_source_line_say(place, "");
    gw_fail_undecoded(error, (GwLocation){place.number});
    g_prefix_error_literal(error, prefix);
    return FALSE;
}

GwSnapshot *gw_check_snapshot(const GwCheck *check, const GwSubmission *submission, GError **error)
{
    const GwRunner *runner = check->problem->runner;
    const char *const names[] = {check->files.input, check->files.output};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i] != NULL && (runner->lines == NULL || !gw_file_name_can_be_supplied(names[i]))) {
            gw_fail(
                error, GW_ERROR_INPUT,
                _("The file “%s” cannot be supplied: that takes a program that reads its own input, and a name within its folder."),
                gw_excerpt(names[i], strlen(names[i])).text);
            return NULL;
        }
    }
    gw_check_progress(check, (GwCheckProgress){GW_PHASE_BUILDING});
    if (check->limits.is_confined && !gw_sandbox_check(error))
        return NULL;
    g_auto(GwSubmission) bounded = gw_submission_copy(submission);
    bounded.encoding = check->encoding;
    bounded.parts = runner->parts;
    if (check->limits.is_confined && bounded.home == NULL && bounded.command == NULL) {
        g_autofree char *first = gw_path_follow(bounded.sources[0]);
        bounded.home = g_path_get_dirname(first);
    }
    return gw_snapshot_take(&bounded, runner->partners, check->cancel, error);
}

GwProgram *gw_check_build_snapshot(const GwCheck *check, GwSnapshot *snapshot, GError **error)
{
    if (check->built != NULL && (check->built->complaint == NULL || snapshot->submission.is_hasty) &&
        g_str_equal(check->built->snapshot->digest, snapshot->digest))
        return gw_program_ref(check->built);
    g_autoptr(GwProgram) program =
        gw_program_build(snapshot, check->problem->runner->build, check->limits, TRUE, check->cancel, error);
    if (program != NULL && program->complaint != NULL &&
        !(check_decoding(program, error) && gw_machine_check(program, check->cancel, error)))
        return NULL;
    return g_steal_pointer(&program);
}

GwProgram *gw_check_build(const GwCheck *check, const GwSubmission *submission, GError **error)
{
    g_autoptr(GwSnapshot) snapshot = gw_check_snapshot(check, submission, error);
    return snapshot != NULL ? gw_check_build_snapshot(check, snapshot, error) : NULL;
}
