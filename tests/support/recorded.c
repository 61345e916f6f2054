#include "tests/support/recorded.h"

#include "core/judge/check.h"
#include "core/problems/catalog.h"

GwProgram *build_files(const char *problem, const char *const *paths)
{
    const GwCheck check = gw_check_defaults(gw_catalog_find(&gw_catalog, problem, NULL));
    const GwSubmission submission = {(char **)paths};
    g_autoptr(GError) error = NULL;
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(&submission, NULL, NULL, &error);
    GwProgram *program =
        gw_program_build(snapshot, check.problem->runner->build, check.limits, FALSE, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(program->complaint, ==, NULL);
    return program;
}

GwProgram *build(const char *problem, const char *name, const char *text)
{
    return build_files(problem, (const char *[]){scratch_file(name, text), NULL});
}

GwRecording *record_on(const char *name, const char *text, GwRecordTerms terms)
{
    g_autoptr(GwProgram) program = build("knight", name, text);
    g_autoptr(GwScenario) input = scenario_of(CORNER);
    g_autoptr(GError) error = NULL;
    GwRecording *recording = gw_record(program, input, terms, NULL, &error);
    g_assert_no_error(error);
    return recording;
}

char *steps_of(const GwRecording *recording)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < gw_recording_count(recording); i++) {
        const GwStep *step = gw_recording_step(recording, i);
        g_string_append_printf(text, "%s%s%d", step->follows_a_gap ? "~" : "", step->resumes ? "<" : "",
                               step->line.number);
        for (int k = 0; k < step->n_changes; k++) {
            g_autofree char *change = gw_change_text(recording, gw_step_change(recording, step, k), 200);
            g_string_append_printf(text, " %s", change);
        }
        g_string_append_c(text, '|');
    }
    return g_string_free(text, FALSE);
}

void assert_steps(const char *name, const char *text, const char *expected, const char *output)
{
    g_autoptr(GwRecording) recording = record_on(name, text, (GwRecordTerms){0});
    g_autofree char *steps = steps_of(recording);
    g_assert_cmpstr(recording->why_it_stops, ==, NULL);
    g_assert_cmpstr(steps, ==, expected);
    g_assert_cmpstr(recording->output, ==, output);
}

void assert_ends_as(const GwRecording *recording, const char *label, const char *expected)
{
    for (int i = 0; i < (int)recording->variables->len; i++) {
        const GwVariable *variable = gw_recording_variable(recording, i);
        if (!g_str_equal(
                label,
                gw_phrase("%s%s%s", variable->function, *variable->function ? "." : "", variable->name).text))
            continue;
        const GwValue value = gw_recording_latest(recording, i, G_MAXINT).value;
        g_autofree char *text = g_strndup(value.start, (gsize)(value.end - value.start));
        g_assert_cmpstr(text, ==, expected);
        return;
    }
    g_error("%s is not recorded", label);
}
