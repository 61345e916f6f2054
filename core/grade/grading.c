#include "core/grade/grading.h"

#include "core/grade/exam.h"
#include "core/judge/board-run.h"
#include "core/judge/locating/locate.h"
#include "core/judge/report.h"
#include "core/model/result.h"

GwGradeRow *gw_grade_row_ref(GwGradeRow *row)
{
    return g_atomic_rc_box_acquire(row);
}

static void row_clear(gpointer data)
{
    GwGradeRow *row = data;
    char *const texts[] = {row->name,     row->line,      row->group,     row->detail, row->advice,
                           row->evidence, row->mark.path, row->mark.text, row->where,  row->where_json,
                           row->student,  row->id,        row->feedback,  row->version};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_clear_pointer(&row->roster, gw_roster_unref);
    g_strfreev(row->files);
    g_strfreev(row->warnings);
    g_clear_pointer(&row->counterexample, gw_scenario_free);
}

void gw_grade_row_unref(GwGradeRow *row)
{
    g_atomic_rc_box_release_full(row, row_clear);
}

char *gw_grade_row_describe(const GwGradeRow *row)
{
    GString *out = g_string_new(row->line);
    const char *const parts[] = {row->version, row->detail, row->where,
                                 row->mistake != NULL ? row->group : NULL, row->advice};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] != NULL)
            g_string_append_printf(out, "\n%s", parts[i]);
    if (row->not_run > 0)
        g_string_append_printf(g_string_append_c(out, '\n'),
                               gw_plural("After it passed a limit, %d input was not run.",
                                         "After it passed a limit, %d inputs were not run.", row->not_run),
                               row->not_run);
    for (char **warning = row->warnings; *warning != NULL; warning++)
        g_string_append_printf(g_string_append_c(out, '\n'), _("Warning: %s"), *warning);
    return g_string_free(out, FALSE);
}

/* With its answer in the notes, the board can show the failure without running anything. */
static GwScenario *keep_counterexample(const GwCheck *check, const GwReport *report)
{
    const GwOutcome *outcome = &report->outcome;
    GwScenario *scenario = gw_scenario_copy(outcome->input);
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
    return scenario;
}

static void keep_where(GwGradeRow *row, const GwWhere *where)
{
    GString *json = g_string_new(NULL);
    gw_where_append_json(where, json);
    row->where_json = g_string_free(json, FALSE);
    row->where = gw_where_text(where);
    if (where != NULL && where->says != NULL)
        row->mark = (GwMark){GW_MARK_ERROR, g_strdup(where->line.source->path), where->line.number,
                             g_strdup(where->says)};
}

static void fill_row(GwGradeRow *row, const GwCheck *check, const GwReport *report)
{
    const GwTrials *trials = check->problem->trials;
    const GwOutcome *outcome = &report->outcome;
    row->is_judged = TRUE;
    row->is_accepted = outcome->verdict == GW_VERDICT_ACCEPTED;
    row->verdict = gw_verdict_name(outcome->verdict);
    row->line = g_strdup(gw_report_verdict(report).text);
    for (int i = 0; i < trials->n_kinds; i++) {
        row->passed[i] = gw_report_count_passed(report, trials->kinds[i].name);
        row->total_passed += row->passed[i];
    }
    row->not_run = report->not_run;
    row->cpu_ms = report->most.cpu_ms;
    row->memory_mib = report->most.memory_mib;
    row->cost = report->most.cost;
    row->score = row->is_accepted && check->problem->runner->score != NULL
                     ? check->problem->runner->score(row->cost)
                     : 0;
    row->mistake = report->mistake;
    row->group = report->mistake != NULL ? gw_report_title(report)
                                         : g_strdup(report->cause != NULL ? report->cause : row->line);
    row->detail = g_strdup(outcome->detail);
    row->advice = gw_report_advice(report) != NULL ? g_strdup(_(gw_report_advice(report))) : NULL;
    row->warnings = g_new0(char *, report->warnings->len + 1);
    for (guint i = 0; i < report->warnings->len; i++)
        row->warnings[i] = g_strdup(report->warnings->pdata[i]);
    g_autoptr(GwWhere) where = gw_locate(check, report);
    keep_where(row, where);
    row->counterexample = outcome->input != NULL ? keep_counterexample(check, report) : NULL;
    row->evidence = row->is_accepted ? NULL : gw_report_outputs(report, TRUE);
}

static GwGradeRow *grade(const GwCheck *check, const GwRosterEntry *entry)
{
    GwGradeRow *row = g_atomic_rc_box_new0(GwGradeRow);
    row->name = g_strdup(entry->name);
    row->student = g_strdup(entry->student);
    row->id = g_strdup(entry->id);
    row->feedback = g_strdup(entry->feedback);
    row->version = g_strdup(entry->remark);
    row->site = entry->site;
    g_autoptr(GError) error = NULL;
    g_auto(GwSubmission) submission = {0};
    g_auto(GwReport) report = {0};
    const gboolean has_sources = gw_roster_find_sources(entry, &submission, &error);
    g_autoptr(GwProgram) program = has_sources ? gw_check_build(check, &submission, &error) : NULL;
    if (program != NULL) {
        row->language = program->language;
        row->files = g_new0(char *, program->snapshot->files->len + 1);
        for (guint i = 0; i < program->snapshot->files->len; i++)
            row->files[i] = g_strdup(gw_snapshot_file(program->snapshot, i)->path);
    } else if (has_sources) {
        row->files = g_strdupv(submission.sources);
    }
    if (program != NULL && gw_exam(check, program, &report, &error)) {
        fill_row(row, check, &report);
        return row;
    }
    keep_where(row, NULL);
    row->verdict = GW_NOT_JUDGED;
    row->line = g_strdup(GW_NOT_JUDGED);
    row->group = g_strdup(GW_NOT_JUDGED);
    row->detail = g_utf8_make_valid(error->message, -1);
    row->warnings = g_new0(char *, 1);
    return row;
}

typedef struct {
    GwCheck check;
    GwRoster *roster;
    GwRowTaker take;
    gpointer data;
    gint next;
    GMutex lock;
} Class;

static gpointer grade_in_turn(gpointer data)
{
    Class *self = data;
    for (int number = 0; !gw_cancelled(self->check.cancel) &&
                         (number = g_atomic_int_add(&self->next, 1)) < (int)self->roster->entries->len;) {
        GwGradeRow *row = grade(&self->check, self->roster->entries->pdata[number]);
        row->number = number;
        row->roster = gw_roster_ref(self->roster);
        g_mutex_lock(&self->lock);
        if (gw_cancelled(self->check.cancel))
            gw_grade_row_unref(row);
        else
            self->take(row, self->data);
        g_mutex_unlock(&self->lock);
    }
    return NULL;
}

/* These threads only hand runs to the pool, one each. One more than it has cores keeps it busy. */
void gw_grade_class(const GwCheck *check, GwRoster *roster, GwRowTaker take, gpointer data)
{
    g_assert(check->problem->trials->n_kinds <= GW_MOST_KINDS);
    Class self = {*check, roster, take, data};
    g_mutex_init(&self.lock);
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 0; i < gw_pool_size(); i++)
        g_ptr_array_add(threads, g_thread_new("grade", grade_in_turn, &self));
    grade_in_turn(&self);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&self.lock);
}

GwGrades gw_grades(const GwCheck *check)
{
    return (GwGrades){check->problem, check->limits.is_confined,
                      g_ptr_array_new_with_free_func((GDestroyNotify)gw_grade_row_unref)};
}

void gw_grades_clear(GwGrades *grades)
{
    g_clear_pointer(&grades->rows, g_ptr_array_unref);
}

void gw_grades_add(GwGrades *grades, GwGradeRow *row)
{
    guint place = grades->rows->len;
    while (place > 0 && ((const GwGradeRow *)grades->rows->pdata[place - 1])->number > row->number)
        place--;
    g_ptr_array_insert(grades->rows, (int)place, row);
    grades->is_from_site |= row->site != GW_SITE_NONE;
}

static int rank_of(const GPtrArray *group)
{
    const GwGradeRow *first = group->pdata[0];
    return first->is_accepted  ? GW_LARGEST_CLASS + 1 + first->cost
           : !first->is_judged ? GW_LARGEST_CLASS
                               : GW_LARGEST_CLASS - (int)group->len;
}

static int compare_groups(gconstpointer a, gconstpointer b)
{
    return rank_of(*(GPtrArray *const *)a) - rank_of(*(GPtrArray *const *)b);
}

GPtrArray *gw_grades_group(const GwGrades *grades)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < grades->rows->len; i++) {
        GwGradeRow *row = grades->rows->pdata[i];
        GPtrArray *group = g_hash_table_lookup(by_name, row->group);
        if (group == NULL) {
            group = g_ptr_array_new();
            g_hash_table_insert(by_name, row->group, group);
            g_ptr_array_add(groups, group);
        }
        g_ptr_array_add(group, row);
    }
    g_ptr_array_sort(groups, compare_groups);
    return groups;
}
