#include "core/judge/report.h"

#include "core/formats/judge-text.h"

enum { MOST_SHOWN_LINES = 40, MOST_SHOWN_CHARACTERS = 3000, MOST_JSON_CHARACTERS = 65536 };

static gboolean has_score(const GwReport *report)
{
    return report->outcome.verdict == GW_VERDICT_ACCEPTED && report->problem->runner->score != NULL;
}

GwPhrase gw_report_verdict(const GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    if (has_score(report))
        return report->problem->runner->accepted(outcome->cost);
    return outcome->code > 0 ? gw_phrase("%s [%d]", gw_verdict_name(outcome->verdict), outcome->code)
                             : gw_phrase("%s", gw_verdict_name(outcome->verdict));
}

static void describe_pass(const GwReport *report, GString *out)
{
    g_autoptr(GString) kinds = g_string_new(NULL);
    int inputs = 0;
    for (guint i = 0; i < report->passed->len; i++) {
        const GwTally *tally = &g_array_index(report->passed, GwTally, i);
        g_string_append_printf(kinds, "%s%s %s", i > 0 ? ", " : "", tally->kind,
                               gw_number(tally->inputs).text);
        inputs += tally->inputs;
    }
    if (has_score(report))
        gw_append_sentence(out, _("Score: %d."), report->problem->runner->score(report->outcome.cost));
    if (inputs == 1 && !g_str_equal(g_array_index(report->passed, GwTally, 0).kind, GW_KIND_OF_THE_BOARD))
        gw_append_sentence(out, _("It is right on this input."));
    else if (inputs > 1)
        gw_append_sentence(out, _("It was right on %s inputs (%s), which is evidence and not proof."),
                           gw_number(inputs).text, kinds->str);
    gw_append_sentence(out, _("It used at most %.2f s of its %g s, and %d MiB."),
                       report->outcome.cpu_ms / 1000.0, report->limits.cpu_ms / 1000.0,
                       report->outcome.memory_mib);
    if (report->outcome.is_partial)
        gw_append_sentence(out, _("It was too slow to be asked about every cell of every input."));
}

const char *gw_report_advice(const GwReport *report)
{
    if (report->advice != NULL || report->mistake != NULL)
        return report->advice != NULL ? report->advice : report->mistake->advice;
    return report->outcome.verdict == GW_VERDICT_TIME_LIMIT ? report->problem->trials->advice_if_slow : NULL;
}

char *gw_report_title(const GwReport *report)
{
    if (report->mistake != NULL)
        return g_strdup_printf(_("Like %s"), _(report->mistake->name));
    return g_strdup_printf("%s: %s", gw_report_verdict(report).text, report->outcome.detail);
}

int gw_report_count_passed(const GwReport *report, const char *kind)
{
    for (guint i = 0; i < report->passed->len; i++)
        if (g_str_equal(g_array_index(report->passed, GwTally, i).kind, kind))
            return g_array_index(report->passed, GwTally, i).inputs;
    return 0;
}

char *gw_report_summary(const GwReport *report)
{
    GString *out = g_string_new(report->outcome.detail);
    if (report->outcome.verdict == GW_VERDICT_ACCEPTED)
        describe_pass(report, out);
    if (gw_report_advice(report) != NULL)
        g_string_append_c(out, '\n');
    if (report->mistake != NULL)
        g_string_append_printf(out, _("It behaves like %s. %s"), _(report->mistake->name),
                               _(gw_report_advice(report)));
    else if (gw_report_advice(report) != NULL)
        g_string_append(out, _(gw_report_advice(report)));
    for (guint i = 0; i < report->warnings->len; i++)
        g_string_append_printf(g_string_append_c(out, '\n'), _("Warning: %s"),
                               (const char *)report->warnings->pdata[i]);
    return g_string_free(out, FALSE);
}

/* A program's output is shown as text, and cannot send commands to a terminal. */
static void append_start(GString *out, const char *text)
{
    int lines = 0;
    for (int i = 0; *text != '\0' && i < MOST_SHOWN_CHARACTERS && lines < MOST_SHOWN_LINES;
         i++, text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        lines += character == '\n';
        if (character != '\r')
            g_string_append_unichar(
                out,
                g_unichar_iscntrl(character) && character != '\n' && character != '\t' ? 0xFFFD : character);
    }
    if (*text != '\0')
        g_string_append(out, "…");
    if (out->str[out->len - 1] != '\n')
        g_string_append_c(out, '\n');
}

/* The last lines of a long text, where a traceback has its cause. */
static const char *find_end(const char *text)
{
    enum { SHOWN_LINES = 6 };
    const char *start = text + strlen(text);
    for (int lines = 0; start > text && lines <= SHOWN_LINES;)
        lines += *--start == '\n';
    return start + (*start == '\n');
}

static void append_section(GString *out, const char *heading, const char *text, gboolean with_end)
{
    if (text == NULL || *text == '\0')
        return;
    g_string_append_printf(out, "%s%s\n", out->len > 0 ? "\n" : "", heading);
    append_start(out, text);
    if (with_end && g_str_has_suffix(out->str, "…\n"))
        append_start(out, find_end(text));
}

char *gw_report_excerpt(const char *text, gboolean with_end)
{
    g_autoptr(GString) out = g_string_new(NULL);
    append_section(out, "", text, with_end);
    return out->len > 0 ? g_strdup(out->str + 1) : NULL;
}

char *gw_report_outputs(const GwReport *report, gboolean with_input)
{
    const GwOutcome *outcome = &report->outcome;
    GString *out = g_string_new(NULL);
    g_autofree char *input =
        with_input && outcome->input != NULL ? gw_judge_text_write(outcome->input) : NULL;
    append_section(out, _("Input:"), input, FALSE);
    append_section(out, _("Your output:"), outcome->output, FALSE);
    append_section(out, _("Right output:"), outcome->expected, FALSE);
    append_section(
        out, outcome->verdict == GW_VERDICT_COMPILE_ERROR ? _("The compiler says:") : _("Standard error:"),
        outcome->errors, TRUE);
    return g_string_free(out, FALSE);
}

char *gw_report_debugging(const GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    GString *out = g_string_new(NULL);
    append_section(out, _("Your output:"), outcome->is_miscounted ? outcome->output : NULL, FALSE);
    append_section(out, _("Standard error:"),
                   outcome->verdict != GW_VERDICT_COMPILE_ERROR ? outcome->errors : NULL, TRUE);
    return g_strchomp(g_string_free(out, FALSE));
}

char *gw_report_evidence(const GwReport *report, gboolean with_input)
{
    g_autofree char *outputs = gw_report_outputs(report, with_input);
    GString *out = g_string_new(outputs);
    g_autoptr(GString) commands = g_string_new(NULL);
    for (guint i = 0; i < report->program->log->len; i++)
        g_string_append_printf(commands, "%s\n", (const char *)report->program->log->pdata[i]);
    append_section(out, _("Commands:"), commands->str, FALSE);
    return g_string_free(out, FALSE);
}

char *gw_report_text(const GwReport *report)
{
    g_autofree char *summary = gw_report_summary(report);
    g_autofree char *evidence = gw_report_evidence(report, TRUE);
    return g_strdup_printf("%s\n%s\n\n%s", gw_report_verdict(report).text, summary, evidence);
}

static void append_json_list(GString *out, const char *key, const GPtrArray *texts)
{
    g_string_append_printf(out, ", \"%s\": [", key);
    for (guint i = 0; i < texts->len; i++)
        gw_append_json_string(g_string_append(out, i > 0 ? ", " : ""), texts->pdata[i], G_MAXLONG);
    g_string_append_c(out, ']');
}

char *gw_report_json(const GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    g_autofree char *input = outcome->input != NULL ? gw_judge_text_write(outcome->input) : NULL;
    const GwPhrase line = gw_report_verdict(report);
    const char *const texts[][2] = {
        {"verdict", gw_verdict_name(outcome->verdict)},
        {"line", line.text},
        {"problem", report->problem->id},
        {"language", report->program->language != NULL ? report->program->language->keyword : NULL},
        {"detail", outcome->detail},
        {"behaves_like", report->mistake != NULL ? report->mistake->name : NULL},
        {"advice", gw_report_advice(report)},
        {"found_by", report->found_by},
        {"input", input},
        {"output", outcome->output},
        {"expected", outcome->expected},
        {"stderr", outcome->errors},
    };
    GString *out = g_string_new("{");
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_string_append_printf(out, "\"%s\": ", texts[i][0]);
        gw_append_json_string(out, texts[i][1], texts[i][1] == input ? G_MAXLONG : MOST_JSON_CHARACTERS);
        g_string_append(out, ", ");
    }
    g_string_append_printf(
        out,
        "\"code\": %s, \"score\": %s, \"complete\": %s, \"cpu_ms\": %d, \"cpu_limit_ms\": %d, \"memory_mib\": %d, \"passed\": {",
        outcome->code > 0 ? gw_phrase("%d", outcome->code).text : "null",
        has_score(report) ? gw_phrase("%d", report->problem->runner->score(outcome->cost)).text : "null",
        outcome->is_partial ? "false" : "true", outcome->cpu_ms, report->limits.cpu_ms, outcome->memory_mib);
    for (guint i = 0; i < report->passed->len; i++)
        g_string_append_printf(out, "%s\"%s\": %d", i > 0 ? ", " : "",
                               g_array_index(report->passed, GwTally, i).kind,
                               g_array_index(report->passed, GwTally, i).inputs);
    g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < report->program->snapshot->n_sources; i++)
        g_ptr_array_add(sources,
                        g_filename_display_name(gw_snapshot_file(report->program->snapshot, i)->path));
    append_json_list(g_string_append_c(out, '}'), "commands", report->program->log);
    append_json_list(out, "warnings", report->warnings);
    append_json_list(out, "sources", sources);
    gw_where_append_json(report->where, g_string_append(out, ", "));
    return g_string_free(g_string_append(out, "}\n"), FALSE);
}

GwPhrase gw_progress_describe(GwCheckProgress progress)
{
    switch (progress.phase) {
    case GW_PHASE_BUILDING:
        return gw_phrase("%s", _("Compiling…"));
    case GW_PHASE_TRYING:
        return gw_phrase(_("Trying inputs: %s so far…"), gw_number(progress.runs).text);
    case GW_PHASE_SHRINKING:
        return gw_phrase(_("Found a failure. Shrinking it: %s tries…"), gw_number(progress.runs).text);
    case GW_PHASE_SANITIZING:
        return gw_phrase("%s", _("Looking for undefined behaviour…"));
    default:
        return gw_phrase("%s", _("Comparing with known mistakes…"));
    }
}
