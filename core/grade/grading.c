/*
 * One result may serve several students, now or in a later grading, so it must hold nobody's name. A lone
 * file is judged under a stand-in, which each row then turns into its own name. Of several files, whose names
 * are part of the program, only the folder is left out.
 */
#include "core/grade/grading.h"

#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/formats/judge-text.h"
#include "core/formats/native.h"
#include "core/grade/exam.h"
#include "core/grade/result-cache.h"
#include "core/judge/board-run.h"
#include "core/judge/locating/locate.h"
#include "core/judge/report.h"
#include "core/model/result.h"

#define STAND_IN "GridwalkSubmission"
#define STAND_IN_FOLDER "/gridwalk-class"

/* With its answer in the notes, the board can show the failure without running anything. */
static char *keep_counterexample(const GwCheck *check, const GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    g_autoptr(GwScenario) scenario = gw_scenario_copy(outcome->input);
    scenario->notes.case_index = MIN(outcome->case_index, gw_scenario_count(scenario) - 1);
    scenario->notes.focus = MAX(outcome->focus, 0);
    g_auto(GwReport) again = {0};
    g_autoptr(GwAnswer) answer =
        outcome->verdict == GW_VERDICT_WRONG_ANSWER
            ? gw_run_on_board(check, report->program, scenario, scenario->notes.case_index, &again, NULL)
            : gw_answer_set_trouble(gw_answer_new(sizeof(GwAnswer),
                                                  gw_scenario_case(scenario, scenario->notes.case_index),
                                                  report->program->snapshot->digest),
                                    GW_TROUBLE_FAILED, gw_report_verdict(report).text, outcome->detail);
    gw_query_note_answer(&(GwQuery){.on_show = GW_SHOWS_LIVE, .answer = answer}, scenario->notes.case_index,
                         &scenario->notes);
    return gw_native_write(scenario);
}

/* A path in a program's messages has been made valid UTF-8. */
static char *prefix_of(const char *folder)
{
    g_autofree char *valid = g_utf8_make_valid(folder, -1);
    return g_strconcat(valid, g_str_has_suffix(valid, "/") ? "" : "/", NULL);
}

/* The folder goes before the text is cut, or a part of it could be left. */
static char *keep_excerpt(const char *text, const char *prefix, gboolean with_end)
{
    g_autoptr(GString) bare = g_string_new(text);
    g_string_replace(bare, prefix, "", 0);
    return gw_report_excerpt(bare->str, with_end);
}

static void keep_failure(GwGradeRow *row, const GwCheck *check, const GwReport *report, const char *prefix)
{
    const GwOutcome *outcome = &report->outcome;
    g_autofree char *input = outcome->input != NULL ? gw_judge_text_write(outcome->input) : NULL;
    row->input = gw_report_excerpt(input, FALSE);
    row->output = keep_excerpt(outcome->output, prefix, FALSE);
    row->expected = gw_report_excerpt(outcome->expected, FALSE);
    row->errors = keep_excerpt(outcome->errors, prefix, TRUE);
    row->counterexample = outcome->input != NULL ? keep_counterexample(check, report) : NULL;

    g_autoptr(GwWhere) where = gw_locate(check, report);
    row->where = gw_where_text(where);
    row->blame = g_strdup(where->blame.part);
    row->is_located = where->says != NULL;
    GwMark fault = {GW_MARK_ERROR};
    if (row->is_located)
        fault = (GwMark){GW_MARK_ERROR, where->line.source->path, where->line.number, where->says};
    for (guint i = 0; fault.line == 0 && i < report->marks->len; i++)
        if (g_array_index(report->marks, GwMark, i).kind == GW_MARK_ERROR)
            fault = g_array_index(report->marks, GwMark, i);
    if (fault.line > 0)
        row->fault =
            (GwMark){GW_MARK_ERROR, g_utf8_make_valid(fault.path, -1), fault.line, g_strdup(fault.text)};
}

static void keep_report(GwGradeRow *row, const GwReport *report)
{
    const GwProblem *problem = report->problem;
    const GwOutcome *outcome = &report->outcome;
    row->is_judged = TRUE;
    row->is_accepted = outcome->verdict == GW_VERDICT_ACCEPTED;
    row->verdict = g_strdup(gw_verdict_name(outcome->verdict));
    row->line = g_strdup(gw_report_verdict(report).text);
    row->language = report->program->language != NULL ? g_strdup(report->program->language->keyword) : NULL;
    for (int i = 0; i < problem->trials->n_kinds; i++) {
        row->passed[i] = gw_report_count_passed(report, problem->trials->kinds[i].name);
        row->total_passed += row->passed[i];
    }
    row->inputs = gw_trials_count(problem->trials, problem->trials->n_kinds);
    row->not_run = report->not_run;
    row->cpu_ms = report->most.cpu_ms;
    row->memory_mib = report->most.memory_mib;
    row->cost = report->most.cost;
    row->score = row->is_accepted && problem->runner->score != NULL ? problem->runner->score(row->cost) : 0;
    row->earned = problem->runner->score != NULL ? row->score
                  : row->is_accepted             ? GW_FULL_MARK
                                     : MIN(GW_FULL_MARK * row->total_passed / row->inputs, GW_FULL_MARK - 1);
    row->mistake = report->mistake != NULL ? g_strdup(_(report->mistake->name)) : NULL;
    row->group = report->mistake != NULL ? gw_report_title(report)
                                         : g_strdup(report->cause != NULL ? report->cause : row->line);
    row->detail = g_strdup(outcome->detail);
    row->advice = gw_report_advice(report) != NULL ? g_strdup(_(gw_report_advice(report))) : NULL;
    row->warnings = g_new0(char *, report->warnings->len + 1);
    for (guint i = 0; i < report->warnings->len; i++)
        row->warnings[i] = g_strdup(report->warnings->pdata[i]);
}

static void keep_refusal(GwGradeRow *row, const GError *error)
{
    row->verdict = g_strdup(GW_NOT_JUDGED);
    row->line = g_strdup(GW_NOT_JUDGED);
    row->group = g_strdup(GW_NOT_JUDGED);
    row->detail = g_utf8_make_valid(error->message, -1);
    row->warnings = g_new0(char *, 1);
}

static GwGradeRow *judge(const GwCheck *check, GwSnapshot *snapshot)
{
    GwGradeRow *result = gw_grade_row_new(check->problem);
    g_autofree char *prefix = prefix_of(snapshot->submission.home);
    g_autoptr(GError) error = NULL;
    g_auto(GwReport) report = {0};
    g_autoptr(GwProgram) program = gw_check_build_snapshot(check, snapshot, &error);
    if (program != NULL && gw_exam(check, program, &report, &error))
        keep_report(result, &report);
    else
        keep_refusal(result, error);
    if (result->is_judged && !result->is_accepted)
        keep_failure(result, check, &report, prefix);
    gw_grade_row_replace_in_result(result, prefix, "");
    return result;
}

/* It is only shown, so here a guess at its encoding can do no harm. */
static char *readable_text(const GwSource *source)
{
    GwLocation undecoded = {0};
    g_autoptr(GBytes) bytes = source->is_undecoded && gw_language_of_path(source->path) != NULL
                                  ? gw_file_read(source->path, NULL, NULL)
                                  : NULL;
    g_autoptr(GBytes) text = bytes != NULL ? gw_decode_text(bytes, "CP949", &undecoded, NULL) : NULL;
    if (text != NULL && undecoded.line == 0)
        return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    /* A snapshot adds a line break of its own. */
    return g_strndup(source->text, strlen(source->text) - g_str_has_suffix(source->text, "\n\n"));
}

static const char *ending_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot : "";
}

static void add_to_sum(GChecksum *sum, const char *text)
{
    g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* Gives the row its code, and a lone file its stand-in. The digest has all that the result can depend on. */
static void take_code(GwGradeRow *row, GwSnapshot *snapshot)
{
    const gboolean is_lone = snapshot->files->len == 1;
    g_autofree char *prefix = prefix_of(snapshot->submission.home);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    const GwLanguage *language = snapshot->submission.language;
    add_to_sum(sum, language != NULL ? language->keyword : "");
    row->files = g_new0(char *, snapshot->files->len + 1);
    row->texts = g_new0(char *, snapshot->files->len + 1);
    for (guint i = 0; i < snapshot->files->len; i++) {
        const GwSource *source = gw_snapshot_file(snapshot, i);
        g_autofree char *path = g_utf8_make_valid(source->path, -1);
        row->files[i] = is_lone || !g_str_has_prefix(path, prefix) ? gw_roster_name(source->path)
                                                                   : g_strdup(path + strlen(prefix));
        row->texts[i] = readable_text(source);
        add_to_sum(sum, is_lone ? ending_of(row->files[i]) : row->files[i]);
        add_to_sum(sum, source->language != NULL ? source->language->keyword : "");
        const gsize size = g_bytes_get_size(source->content);
        add_to_sum(sum, gw_phrase("%d %d %zu", i < snapshot->n_sources, source->is_undecoded, size).text);
        g_checksum_update(sum, g_bytes_get_data(source->content, NULL), (gssize)size);
    }
    for (guint i = 0; i < snapshot->withheld->len; i++)
        add_to_sum(sum, strrchr(snapshot->withheld->pdata[i], '/'));
    row->digest = g_strdup(g_checksum_get_string(sum));
    if (!is_lone)
        return;
    GwSource *source = snapshot->files->pdata[0];
    g_free(source->path);
    source->path = g_strconcat(STAND_IN_FOLDER "/" STAND_IN, ending_of(row->files[0]), NULL);
    g_free(snapshot->submission.home);
    snapshot->submission.home = g_strdup(STAND_IN_FOLDER);
}

typedef struct {
    GwCheck check;
    const GwRoster *roster;
    GwGradeOrder order;
    char *setting;
    gint next, end;
    GMutex lock;
    GHashTable *programs; /* of Program, by digest */
} Class;

typedef struct {
    GwGradeRow *result; /* NULL while it is being judged */
    GSList *waiting;    /* of GwGradeRow, which hold up no thread */
} Program;

static void program_free(gpointer data)
{
    gw_grade_row_unref(((Program *)data)->result);
    g_free(data);
}

/* With the lock held. Takes the row. */
static void deliver(Class *self, GwGradeRow *row, const GwGradeRow *result)
{
    if (result != NULL) {
        g_autofree char *stem =
            g_strndup(row->files[0], strlen(row->files[0]) - strlen(ending_of(row->files[0])));
        gw_grade_row_take_parts(row, result, GW_ROW_RESULT | GW_ROW_BOARD);
        gw_grade_row_replace_in_result(row, STAND_IN, stem);
    }
    if (gw_cancelled(self->check.cancel))
        gw_grade_row_unref(row);
    else
        self->order.take(row, self->order.data);
}

/* With no sandbox a program can read any file, so its result is never kept. */
static GwGradeRow *find_or_judge(const Class *self, GwSnapshot *snapshot, const char *digest)
{
    const GwCheck *check = &self->check;
    g_autofree char *key = g_strconcat(self->setting, "-", digest, NULL);
    GwGradeRow *result = self->order.is_afresh ? NULL : gw_result_cache_find(check->problem, key);
    if (result != NULL)
        return result;
    result = judge(check, snapshot);
    if (check->limits.is_confined && !gw_cancelled(check->cancel))
        gw_result_cache_keep(result, key);
    return result;
}

/* NULL if there is nothing to judge, and the row then says why. */
static GwSnapshot *begin_row(GwGradeRow *row, const GwCheck *check, const GwRosterEntry *entry)
{
    const GwGradeRow owner = {.name = entry->name,
                              .student = entry->student,
                              .id = entry->id,
                              .feedback = entry->feedback,
                              .version = entry->remark,
                              .site = (int)entry->site};
    gw_grade_row_take_parts(row, &owner, GW_ROW_OWNER);
    g_autoptr(GError) error = NULL;
    g_auto(GwSubmission) submission = {0};
    GwSnapshot *snapshot = gw_roster_find_sources(entry, &submission, &error)
                               ? gw_check_snapshot(check, &submission, &error)
                               : NULL;
    if (snapshot != NULL) {
        take_code(row, snapshot);
        return snapshot;
    }
    keep_refusal(row, error);
    g_autofree char *folder = entry->path != NULL ? g_path_get_dirname(entry->path) : NULL;
    g_autofree char *prefix = folder != NULL ? prefix_of(folder) : NULL;
    if (prefix != NULL && strlen(prefix) > 1)
        gw_grade_row_replace_in_result(row, prefix, "");
    return NULL;
}

static void grade(Class *self, int number)
{
    GwGradeRow *row = gw_grade_row_new(self->check.problem);
    row->number = number;
    g_autoptr(GwSnapshot) snapshot = begin_row(row, &self->check, self->roster->entries->pdata[number]);
    g_mutex_lock(&self->lock);
    Program *program = snapshot != NULL ? g_hash_table_lookup(self->programs, row->digest) : NULL;
    if (snapshot == NULL) {
        deliver(self, row, NULL);
    } else if (program == NULL) {
        program = g_new0(Program, 1);
        g_hash_table_insert(self->programs, g_strdup(row->digest), program);
        g_mutex_unlock(&self->lock);
        GwGradeRow *result = find_or_judge(self, snapshot, row->digest);
        g_mutex_lock(&self->lock);
        program->result = result;
    }
    if (program != NULL)
        program->waiting = g_slist_prepend(program->waiting, row);
    while (program != NULL && program->result != NULL && program->waiting != NULL) {
        deliver(self, program->waiting->data, program->result);
        program->waiting = g_slist_delete_link(program->waiting, program->waiting);
    }
    g_mutex_unlock(&self->lock);
}

static gpointer grade_in_turn(gpointer data)
{
    Class *self = data;
    for (int number = 0;
         !gw_cancelled(self->check.cancel) && (number = g_atomic_int_add(&self->next, 1)) < self->end;)
        grade(self, number);
    return NULL;
}

/* These threads only hand runs to the pool, one each. One more than it has cores keeps it busy. */
void gw_grade_class(const GwCheck *check, const GwRoster *roster, GwGradeOrder order)
{
    g_autofree char *setting = gw_result_cache_setting(check);
    g_autoptr(GHashTable) programs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, program_free);
    Class self = {*check,
                  roster,
                  order,
                  setting,
                  MAX(order.only, 0),
                  order.only != GW_WHOLE_CLASS ? order.only + 1 : (int)roster->entries->len,
                  .programs = programs};
    gw_result_cache_trim();
    g_mutex_init(&self.lock);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 0; i < gw_pool_size(); i++)
        g_ptr_array_add(threads, g_thread_new("grade", grade_in_turn, &self));
    grade_in_turn(&self);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&self.lock);
}
