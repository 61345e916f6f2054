/*
 * A user's solution is run three times on an input, with nothing shared but what the rules allow: Anna on the
 * islands; Bruno on the contest's one view an island, against the clock; and Bruno on every view, off the
 * clock. The stubs talk through files, so what the user prints for debugging disturbs nothing.
 */
#include "core/problems/navigation/running.h"

#include "core/base/error.h"
#include "core/problems/navigation/building.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/solver.h"

/* How long Bruno is asked the extra questions about one input. */
enum { EXTRA_QUESTIONS_MS = 1500 };

/* The most that the contest asks of one process. */
enum { MOST_CALLS = 300 };

typedef struct {
    const GwRunPlace *place;
    GwOutcome *outcome;
    GError **error;
    GPtrArray *flags; /* for each island that Anna finished, N×N of gint32 */
    GwGrade grade;
} Trial;

static const GwCase *case_at(const Trial *trial, int index)
{
    return gw_scenario_case(trial->outcome->input, index);
}

static gboolean is_going_well(const Trial *trial)
{
    return trial->outcome->verdict == GW_VERDICT_ACCEPTED;
}

/* Gives the side a file to read and one to write, and returns the second. NULL if nothing could be judged. */
static GBytes *run_side(Trial *trial, int part, const GArray *given, GwLimits limits, int stop_after_ms,
                        int calls_a_process, GwRun *run)
{
    trial->outcome->part = part;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)trial->place->program->commands[part]);
    g_strv_builder_add_many(words, gw_phrase("%d", stop_after_ms).text, gw_phrase("%d", calls_a_process).text,
                            NULL);
    g_auto(GStrv) command = g_strv_builder_end(words);
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(trial->place->folder, trial->error);
    g_autofree char *in =
        folder != NULL ? gw_temp_folder_write(folder, "in", given->data,
                                              (gssize)given->len * g_array_get_element_size((GArray *)given),
                                              trial->error)
                       : NULL;
    g_autofree char *out = in != NULL ? gw_temp_folder_write(folder, "out", "", 0, trial->error) : NULL;
    char *written = NULL;
    gsize size = 0;
    if (out == NULL ||
        !gw_program_run(trial->place->program, (const char *const *)command, folder, NULL, limits,
                        trial->place->cancel, run, trial->error) ||
        !g_file_get_contents(out, &written, &size, trial->error))
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_take(written, size);
    if (run->report.ending != GW_ENDED_EXITED || run->report.code != GW_STUB_CANNOT_WRITE)
        return g_steal_pointer(&bytes);
    gw_fail(trial->error, GW_ERROR_TOOL, _("This machine could not run it, so nothing was judged: %s"),
            g_strchomp(run->errors));
    return NULL;
}

static void blame(Trial *trial, const char *name)
{
    gw_outcome_fail(trial->outcome, trial->outcome->verdict, "%s: %s", name, trial->outcome->detail);
}

static void take_run(Trial *trial, const char *name, const GwRun *run, gboolean answered_all)
{
    if (gw_outcome_take_run(trial->outcome, run, trial->place->limits) && !answered_all)
        gw_outcome_fail(trial->outcome, GW_VERDICT_RUNTIME_ERROR,
                        _("It ended the process instead of returning."));
    if (!is_going_well(trial))
        blame(trial, name);
}

/* The user's flags on the next island, of which Bruno has yet to be asked. */
static void keep_flags(const Trial *trial, int index)
{
    GwCase *test_case = gw_scenario_case(trial->outcome->input, index);
    GwIslandAnswer *answer = gw_island_answer_new(test_case, trial->place->program->snapshot->digest);
    answer->grade = trial->grade;
    memcpy(answer->flags, trial->flags->pdata[index],
           sizeof *answer->flags * test_case->size * test_case->size);
    g_ptr_array_add(trial->outcome->answers, answer);
}

static void keep_actions(const Trial *trial, int index, const GwActions *actions)
{
    GwIslandAnswer *answer = trial->outcome->answers->pdata[index];
    const int size = case_at(trial, index)->size;
    answer->grade = trial->grade;
    memcpy(answer->actions, actions, sizeof *actions * size * size);
}

/* Makes the grade's fault the verdict. `answers` is NULL for one of Anna's. */
static void fail(Trial *trial, int index, const GwActions *answers)
{
    GwOutcome *outcome = trial->outcome;
    const GwGrade *grade = &trial->grade;
    const int size = case_at(trial, index)->size;
    outcome->case_index = index;
    outcome->focus = grade->candidate;
    outcome->code = (int)grade->fault;
    g_autoptr(GString) detail = g_string_new(gw_fault_meaning(grade->fault));
    gw_append_sentence(detail, _("It happens at %s."),
                       gw_problem_point_name(&gw_navigation, grade->cell).text);
    if (answers != NULL && grade->fault == GW_FAULT_NOT_SHORTEST)
        gw_append_sentence(
            detail, _("He says “%s” for candidate %d, which is at %s."),
            gw_action_name(answers[grade->cell.y * size + grade->cell.x].toward[grade->candidate]),
            grade->candidate,
            gw_problem_point_name(&gw_navigation,
                                  gw_case_points(case_at(trial, index), GW_ROLE_CANDIDATE)[grade->candidate])
                .text);
    gw_outcome_fail(outcome, GW_VERDICT_WRONG_ANSWER, "%s", detail->str);
}

/* The log has, for each island, a count and then so many calls of SetFlag: row, column, value. */
static void replay_flags(Trial *trial, const gint32 *log, const gint32 *end)
{
    for (int i = 0; i < gw_scenario_count(trial->outcome->input) && log < end && *log >= 0 &&
                    3 * (gint64)*log < end - log;
         i++) {
        const int size = case_at(trial, i)->size;
        gint32 *flags = g_new0(gint32, (gsize)size * size);
        g_ptr_array_add(trial->flags, flags);
        GwGrade grade = {.largest_flag = 1, .candidate = -1};
        for (int calls = *log++; calls > 0 && grade.fault == GW_FAULT_NONE; calls--, log += 3) {
            grade.cell = (GwPoint){log[1], log[0]};
            grade.fault = gw_grade_set_flag(flags, size, grade.cell, log[2]);
            grade.largest_flag = MAX(grade.largest_flag, grade.fault == GW_FAULT_NONE ? log[2] : 0);
        }
        if (grade.fault == GW_FAULT_NONE) {
            const GwGrade whole = gw_grade_flags(flags, size);
            grade = (GwGrade){whole.fault, grade.largest_flag, whole.cell, -1};
        }
        if (grade.largest_flag > trial->outcome->cost) {
            trial->outcome->cost = grade.largest_flag;
            trial->outcome->costliest_case = i;
        }
        trial->grade = grade;
        if (trial->outcome->answers != NULL)
            keep_flags(trial, i);
        if (grade.fault != GW_FAULT_NONE) {
            fail(trial, i, NULL);
            return;
        }
    }
}

GArray *gw_annas_input(const GwScenario *input)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(gint32));
    for (int i = 0; i < gw_scenario_count(input); i++) {
        const GwIsland island = gw_island(gw_scenario_case(input, i));
        g_array_append_vals(numbers, (const gint32[]){island.size, island.count}, 2);
        for (int k = 0; k < island.count; k++)
            g_array_append_vals(numbers, (const gint32[]){island.candidates[k].y, island.candidates[k].x}, 2);
    }
    return numbers;
}

static gboolean run_anna(Trial *trial)
{
    const int islands = gw_scenario_count(trial->outcome->input);
    g_autoptr(GArray) numbers = gw_annas_input(trial->outcome->input);
    g_auto(GwRun) run = {0};
    g_autoptr(GBytes) log = run_side(trial, GW_PART_ANNA, numbers, trial->place->limits, 0, 0, &run);
    if (log == NULL)
        return FALSE;
    const gint32 *start = g_bytes_get_data(log, NULL);
    replay_flags(trial, start, start + g_bytes_get_size(log) / sizeof *start);
    if (is_going_well(trial)) {
        trial->outcome->case_index = MIN((int)trial->flags->len, islands - 1);
        take_run(trial, "Anna", &run, (int)trial->flags->len == islands);
    } else {
        trial->outcome->output = g_steal_pointer(&run.output);
        trial->outcome->errors = g_steal_pointer(&run.errors);
    }
    return TRUE;
}

static int count_answered(GBytes *answers)
{
    const GwActions *list = g_bytes_get_data(answers, NULL);
    int count = 0;
    while (count < (int)(g_bytes_get_size(answers) / sizeof *list) && list[count].length != GW_NOT_ASKED)
        count++;
    return count;
}

static GwActions answer_at(GBytes *answers, int answered, int index)
{
    return index < answered ? ((const GwActions *)g_bytes_get_data(answers, NULL))[index]
                            : (GwActions){.length = GW_NOT_ASKED};
}

static void move_bruno(Trial *trial, int index, GwPoint cell)
{
    gw_case_put(gw_scenario_writable_case(trial->outcome->input, index), (GwPiece){GW_ROLE_BRUNO, 0}, cell);
    trial->outcome->case_index = index;
}

/* `own` are the answers on Bruno's own cells, and `all` those to the questions; he broke down on `fatal`, if
 * any. */
static void grade_answers(Trial *trial, GBytes *own, const GwQuestions *questions, GBytes *all, int fatal)
{
    const int *question = (const int *)questions->of_cell->data;
    const int answered = count_answered(all);
    const gboolean keeps = trial->outcome->answers != NULL;
    gboolean is_blamed = FALSE;
    for (int i = 0; i < gw_scenario_count(trial->outcome->input) && (keeps || !is_blamed); i++) {
        const GwIsland island = gw_island(case_at(trial, i));
        const GwPoint start = gw_case_single(case_at(trial, i), GW_ROLE_BRUNO);
        const GwActions at_start = answer_at(own, G_MAXINT, i);
        g_autofree GwActions *answers = g_new0(GwActions, (gsize)island.size * island.size);
        trial->grade = gw_grade_flags(trial->flags->pdata[i], island.size);
        gw_grade_actions(&trial->grade, &island, start, &at_start);
        const gboolean errs_at_start = trial->grade.fault != GW_FAULT_NONE;
        for (GwPoint cell = {1, 1}; cell.y < island.size - 1; cell.y++) {
            for (cell.x = 1; cell.x < island.size - 1; cell.x++, question++) {
                GwActions *answer = &answers[cell.y * island.size + cell.x];
                *answer = (errs_at_start || *question >= answered) && gw_point_equal(cell, start)
                              ? at_start
                              : answer_at(all, answered, *question);
                if (*question == fatal && !is_blamed) {
                    move_bruno(trial, i, cell);
                    is_blamed = TRUE;
                }
                if (answer->length != GW_NOT_ASKED)
                    gw_grade_actions(&trial->grade, &island, cell, answer);
            }
        }
        if (keeps)
            keep_actions(trial, i, answers);
        if (fatal < 0 && trial->grade.fault != GW_FAULT_NONE && !is_blamed) {
            move_bruno(trial, i, trial->grade.cell);
            fail(trial, i, answers);
            is_blamed = TRUE;
        }
    }
}

static gboolean ask(Trial *trial, GBytes *own, const GwQuestions *questions, int calls_a_process)
{
    /* The stub stops asking in time, so these limits are passed only if one call takes the whole of the real
     * ones. */
    GwLimits limits = trial->place->limits;
    limits.cpu_ms += EXTRA_QUESTIONS_MS;
    limits.wall_ms += EXTRA_QUESTIONS_MS;
    limits.memory_mib += (int)(questions->questions->len * sizeof(GwActions) >> 20) + 1;
    g_auto(GwRun) run = {0};
    g_autoptr(GBytes) all = run_side(trial, GW_PART_BRUNO, questions->questions, limits, EXTRA_QUESTIONS_MS,
                                     calls_a_process, &run);
    if (all == NULL)
        return FALSE;
    const int answered = count_answered(all);
    /* Output and memory add up over calls that the contest would never make, so they count against nobody. */
    const gboolean broke_down = !gw_run_succeeded(&run) && run.report.ending != GW_ENDED_PAST_OUTPUT &&
                                run.report.ending != GW_ENDED_PAST_MEMORY;
    trial->outcome->is_partial = answered < (int)questions->questions->len;
    if (broke_down)
        take_run(trial, "Bruno", &run, TRUE);
    grade_answers(trial, own, questions, all, broke_down ? answered : -1);
    return TRUE;
}

static gboolean ask_everything(Trial *trial, GBytes *own)
{
    GwOutcome *outcome = trial->outcome;
    g_auto(GwQuestions) questions = gw_questions(gw_scenario_usage(outcome->input).cells);
    for (guint i = 0; i < trial->flags->len; i++) {
        const GwIsland island = gw_island(case_at(trial, (int)i));
        gw_questions_add_island(&questions, &island, trial->flags->pdata[i]);
    }
    gw_questions_shuffle(&questions);
    g_auto(GwOutcome) before = {.input = gw_scenario_copy(outcome->input),
                                .focus = -1,
                                .output = g_strdup(outcome->output),
                                .errors = g_strdup(outcome->errors),
                                .answers =
                                    outcome->answers != NULL ? g_ptr_array_ref(outcome->answers) : NULL,
                                .cost = outcome->cost,
                                .costliest_case = outcome->costliest_case,
                                .cpu_ms = outcome->cpu_ms,
                                .memory_mib = outcome->memory_mib};
    if (!ask(trial, own, &questions, 0))
        return FALSE;
    if (is_going_well(trial) || questions.questions->len <= MOST_CALLS)
        return TRUE;

    /* He may only have outgrown an array that is large enough for the contest. So he is asked again on its
     * terms. */
    gw_outcome_move(outcome, &before);
    return ask(trial, own, &questions, MOST_CALLS);
}

GArray *gw_brunos_input(const GwScenario *input, const GPtrArray *flags)
{
    GArray *views = g_array_new(FALSE, FALSE, sizeof(GwQuestion));
    for (guint i = 0; i < flags->len; i++) {
        const GwCase *test_case = gw_scenario_case(input, (int)i);
        const GwQuestion question = {
            gw_case_count(test_case, GW_ROLE_CANDIDATE),
            gw_view_at(flags->pdata[i], test_case->size, gw_case_single(test_case, GW_ROLE_BRUNO))};
        g_array_append_val(views, question);
    }
    return views;
}

static gboolean run_bruno(Trial *trial)
{
    g_autoptr(GArray) views = gw_brunos_input(trial->outcome->input, trial->flags);
    g_auto(GwRun) run = {0};
    g_autoptr(GBytes) own = run_side(trial, GW_PART_BRUNO, views, trial->place->limits, 0, 0, &run);
    if (own == NULL)
        return FALSE;
    trial->outcome->case_index = MIN(count_answered(own), (int)views->len - 1);
    take_run(trial, "Bruno", &run, count_answered(own) == (int)views->len);
    return !is_going_well(trial) || ask_everything(trial, own);
}

gboolean gw_navigation_run(const GwRunPlace *place, GwOutcome *outcome, GError **error)
{
    g_autoptr(GPtrArray) flags = g_ptr_array_new_with_free_func(g_free);
    Trial trial = {place, outcome, error, flags};
    return run_anna(&trial) && (!is_going_well(&trial) || run_bruno(&trial));
}

GPtrArray *gw_ask_anna(const GwRunPlace *place, const GwScenario *input, int *cpu_ms)
{
    g_auto(GwOutcome) outcome = {.input = gw_scenario_copy(input)};
    Trial trial = {place, &outcome, NULL, g_ptr_array_new_with_free_func(g_free)};
    run_anna(&trial);
    if (trial.grade.fault != GW_FAULT_NONE)
        g_ptr_array_set_size(trial.flags, outcome.case_index);
    *cpu_ms += outcome.verdict == GW_VERDICT_TIME_LIMIT ? place->limits.cpu_ms : outcome.cpu_ms;
    return trial.flags;
}

GArray *gw_ask_bruno(const GwRunPlace *place, const GwQuestion *questions, int count, int patience_ms,
                     int *cpu_ms)
{
    GArray *answers = g_array_new(FALSE, FALSE, sizeof(GwActions));
    if (count == 0)
        return answers;
    g_autoptr(GArray) given =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *questions), questions, count);
    g_auto(GwRun) run = {0};
    g_autoptr(GBytes) said =
        run_side(&(Trial){place, &(GwOutcome){0}}, GW_PART_BRUNO, given, place->limits, patience_ms, 0, &run);
    *cpu_ms += run.report.cpu_ms + run.report.asleep_ms;
    return said != NULL ? g_array_append_vals(answers, g_bytes_get_data(said, NULL), count_answered(said))
                        : answers;
}
