/* Telling a program's table and queue, and where it leaves a right search, from recordings alone. */
#include "core/judge/checking.h"
#include "core/judge/locating/examine.h"
#include "tests/support/corpus.h"
#include "tests/support/plain.h"
#include "tests/support/recorded.h"

#define BOARD "4 2 / 1 2 / 3 2 / 1 1"

static const char *corpus_text(const char *name)
{
    const char *folder = problem_of_program(name)->board.n_tiles > 0 ? "grids/python" : "python";
    return contents_of(source_path(gw_phrase("tests/cases/corpus/%s/%s", folder, name).text));
}

static GwScenario *input_for(const char *name, const char *text)
{
    g_autofree char *lines = g_strdelimit(g_strdup(text), "/", '\n');
    GwScenario *input = gw_scenario_new(problem_of_program(name));
    gw_trials_add_text(input, lines);
    return input;
}

static GwReading *read_program(const char *name, const char *text, GwStoreChoice choice)
{
    g_autoptr(GwScenario) input = input_for(name, text);
    g_autoptr(GwProgram) program = build(input->problem->id, name, corpus_text(name));
    g_autoptr(GwRecording) recording = gw_record(program, input, (GwRecordTerms){0}, NULL, NULL);
    gw_add_example(recording, program, input->problem, (GwRecordTerms){0}, NULL);
    return gw_reading_new(recording, input, gw_scenario_count(input) - 1, choice);
}

static void each_style_of_knight_is_read(void)
{
    const char *const rows[][3] = {{"knight-deque.py", "board", "q"},
                                   {"knight-two-lists.py", "pan", "qa, qb"},
                                   {"knight-class.py", "self.cost", "todo"},
                                   {"knight-frontier.py", "steps", "following"}};
    g_autofree int *right = plain_knight_search(4, (GwPoint){2, 1});
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GwReading) reading = read_program(rows[i][0], BOARD, (GwStoreChoice){0});
        g_assert_cmpstr(gw_reading_choices(reading, GW_STORE_TABLE)[0], ==, rows[i][1]);
        g_assert_cmpstr(gw_reading_choices(reading, GW_STORE_QUEUE)[0], ==, rows[i][2]);
        const GwRange steps = gw_reading_steps(reading);
        int looks = 0;
        for (int step = steps.min; step < steps.max;
             step = gw_reading_stride(reading, step, GW_STRIDE_NEIGHBOUR, 1)) {
            g_auto(GwMoment) moment = gw_reading_moment(reading, step);
            if (gw_point_exists(moment.next))
                g_assert_cmpint(ABS((moment.next.x - moment.here.x) * (moment.next.y - moment.here.y)), ==,
                                2);
            looks += gw_point_exists(moment.next);
        }
        g_assert_cmpint(looks, >=, 120);
        gint64 base = 0;
        g_assert_true(gw_table_number(&reading->ground, reading->table, steps.max, (GwPoint){2, 1}, &base));
        for (int square = 0; square < 16; square++) {
            const GwPoint point = {square % 4 + 1, square / 4 + 1};
            gint64 number = 0;
            g_assert_true(gw_table_number(&reading->ground, reading->table, steps.max, point, &number));
            g_assert_cmpint(number - base, ==, right[square]);
        }
    }
}

static void a_square_leads_to_the_step_that_wrote_it(void)
{
    g_autoptr(GwReading) reading = read_program("knight-deque.py", BOARD, (GwStoreChoice){0});
    const int step = gw_reading_find_write(reading, (GwPoint){3, 3}, 0);
    g_assert_cmpint(gw_recording_step(reading->ground.recording, step)->line.number, ==, 23);
    g_auto(GwMoment) moment = gw_reading_moment(reading, step + 1);
    const GwPoint waiting[] = {{4, 2}, {1, 3}, {3, 3}};
    g_assert_cmpmem(moment.queue->data, moment.queue->len * sizeof(GwPoint), waiting, sizeof waiting);
}

static void another_table_can_be_chosen(void)
{
    g_autoptr(GwReading) reading = read_program("knight-class.py", BOARD, (GwStoreChoice){{"self.visited"}});
    g_auto(GwMoment) moment = gw_reading_moment(reading, gw_reading_steps(reading).max);
    g_assert_cmpuint(moment.table->len, ==, 16);
    g_assert_cmpint(g_array_index(moment.table, GwEntry, 0).value.kind, ==, GW_VALUE_TRUTH);
}

static void the_last_of_several_towns_is_read_alone(void)
{
    g_autoptr(GwReading) reading =
        read_program("beer-deque.py", "2 / 1 / 0 0 / 5 5 / 9000 0 / 2 / 0 0 / 7000 0 / 0 900 / 0 1800",
                     (GwStoreChoice){0});
    g_assert_cmpuint(reading->table->marks->len, ==, 1);
    g_assert_true(gw_point_equal(gw_sighting(reading->table->marks, 0).point, (GwPoint){0, 900}));
}

/* Of the places that it wrote, row by row, as "12:5" for a 5 in row 1 and column 2, or "12[1]:5" in a state.
 */
static char *list_written(const GwReading *reading)
{
    g_auto(GwMoment) moment = gw_reading_moment(reading, gw_reading_steps(reading).max);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < moment.table->len; i++) {
        const GwEntry *entry = &g_array_index(moment.table, GwEntry, i);
        g_autofree char *value = gw_value_text(entry->value, 10);
        if (entry->is_written)
            g_string_append_printf(out, "%s%d%d%s:%s", out->len > 0 ? " " : "", entry->point.y,
                                   entry->point.x,
                                   entry->state >= 0 ? gw_phrase("[%d]", entry->state).text : "", value);
    }
    return g_string_free(out, FALSE);
}

static void right_programs_on_terrains_are_read_and_do_not_depart(void)
{
    const char *const rows[][5] = {
        {"tomatoes-board.py", "3 2/1 0 -1/0 0 1", "box", "q", "12:2 21:2 22:2"},
        {"cabbages-erase.py", "2/1 1 1/0 0/3 2 3/0 0/2 0/2 1", "field", NULL, "00:0 02:0 12:0"},
        {"islands-visited.py", "3 2/1 0 0/0 1 0/0 0", "visited", "q", "11:true 22:true"},
        {"one-wall-states.py", "1 3/010", "visited", "q", "11[0]:1 11[1]:3 12[1]:2 13[1]:3"},
        {"fire-two-queues.py", "3 4/####/FJ../####", "dist", "jq", "22:0 23:1 24:2"},
        {"fewest-walls-heap.py", "3 1/010", "cost", "heap", "11:0 12:1 13:1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GwReading) reading = read_program(rows[i][0], rows[i][1], (GwStoreChoice){0});
        g_autofree char *written = list_written(reading);
        g_auto(GwDeparture) departure = gw_departure_find(reading, -1);
        g_assert_cmpstr(gw_reading_choices(reading, GW_STORE_TABLE)[0], ==, rows[i][2]);
        g_assert_cmpstr(gw_reading_choices(reading, GW_STORE_QUEUE)[0], ==, rows[i][3]);
        g_assert_cmpstr(written, ==, rows[i][4]);
        g_assert_cmpuint(reading->here.sightings->len, >, 1);
        g_assert_null(departure.says);
    }
}

static void other_kinds_of_right_search_do_not_depart(void)
{
    const char *const rows[][2] = {{"maze-backward.py", "2 3/111/011"},
                                   {"paintings-union.py", "3 3/1 1 1/1 1 1/1 0 1"},
                                   {"paintings-late.py", "2 3/1 0 1/1 0 1"},
                                   {"distances-dijkstra.py", "2 3/1 0 1/0 2 0"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GwReading) reading = read_program(rows[i][0], rows[i][1], (GwStoreChoice){0});
        g_auto(GwDeparture) departure = gw_departure_find(reading, 0);
        g_assert_nonnull(reading->table);
        g_assert_null(departure.says);
    }
}

static void a_false_start_is_not_taken_for_a_move(void)
{
    g_autoptr(GString) text = g_string_new(corpus_text("tomatoes-board.py"));
    g_assert_cmpuint(g_string_replace(text, "box[i][j] == 1", "box[i][j] != 0", 0), ==, 1);
    g_autoptr(GwScenario) input = input_for("tomatoes-board.py", "2 2/-1 0/0 0");
    g_autoptr(GwProgram) program = build("tomatoes", "false.py", text->str);
    g_autoptr(GwRecording) recording = gw_record(program, input, (GwRecordTerms){0}, NULL, NULL);
    gw_add_example(recording, program, input->problem, (GwRecordTerms){0}, NULL);
    g_autoptr(GwReading) reading = gw_reading_new(recording, input, 0, (GwStoreChoice){0});
    g_auto(GwDeparture) departure = gw_departure_find(reading, -1);
    g_assert_nonnull(reading->queue);
    g_assert_null(departure.says);
}

static void open_calls_stand_in_for_a_queue(void)
{
    g_autoptr(GwReading) reading =
        read_program("cabbages-erase.py", "1/3 1 3/0 0/1 0/2 0", (GwStoreChoice){0});
    g_auto(GwMoment) moment = gw_reading_moment(reading, gw_reading_find_write(reading, (GwPoint){2, 0}, 0));
    const GwPoint open[] = {{1, 0}, {0, 0}};
    g_assert_cmpmem(moment.queue->data, moment.queue->len * sizeof(GwPoint), open, sizeof open);
}

typedef struct {
    const char *name, *old, *new, *input;
    int line;
    const char *says;
} Slip;

static const Slip slips[] = {
    {"knight-deque.py", "            q.append((nx",
     "            if (nx, ny) != (2, 3):\n                q.append((nx", "3 1 / 1 1 / 3 1", 24,
     "it reached (2, 3), and never went on from there"},
    {"knight-deque.py", "ny > n", "ny >= n", "3 1 / 1 1 / 2 3", 20,
     "it looked from (1, 1) at (2, 3), which is new, and turned it down"},
    {"knight-deque.py", "nx < 1", "nx < 0", "5 1 / 1 1 / 2 2", 20,
     "it went from (1, 1) to (0, 3), which is off the board"},
    {"knight-deque.py", "popleft()", "pop()", "3 1 / 1 1 / 1 2", 16,
     "it went on from (1, 3) while (2, 3), which is nearer, was waiting"},
    {"knight-deque.py", "[y] + 1", "[y] + 2", "3 1 / 1 1 / 3 1", 23,
     "it wrote 2 for (2, 3), where 1 is right"},
    {"knight-deque.py", "1, 1, 2, 2]", "1, 1, 2, 3]", "4 1 / 1 1 / 3 2", 5, "which is no move"},
    {"knight-deque.py", "print(board[a][b]", "print(board[a][b] * 2", "3 1 / 1 1 / 2 3", 28,
     "its search rightly finds 1 for (2, 3), but it prints something else"},
    {"knight-deque.py", "board[nx][ny] = board[x][y] + 1", "pass", "3 1 / 1 1 / 2 3", 15,
     "in the queue again"},
    {"knight-deque.py", "== -1:\n            board[nx][ny] = board[x][y] + 1\n",
     "!= -2:\n            board[nx][ny] = board[x][y] + 1\n            if (nx, ny) in [(2, 3), (3, 1)]:\n                continue\n",
     "3 2 / 1 1 / 2 3 / 3 1", 15, "it puts (3, 2) in the queue again"},
    {"beer-deque.py", "abs(x - nx) + abs(y - ny)", "max(abs(x - nx), abs(y - ny))",
     "1 / 1 / 0 0 / 600 600 / 900 900", 16, "it went from Home to Store 1, which is too far"},
    {"beer-floyd.py", "gap <= 1000", "gap < 1000", "1 / 0 / 0 0 / 1000 0", 13,
     "it turned down the way from Home to Festival, which is allowed"},
    {"beer-deque.py", "stores.clear()", "pass", "2 / 1 / 0 0 / 900 0 / 1800 0 / 1 / 0 0 / 9000 0 / 1800 0",
     23, "case 2 starts with what the one before left in “stores”"},
    {"maze-overwrite.py", "ny >= m", "ny >= n", "2 4/1111/0001", 19,
     "it looked from (1, 2) at (1, 3), which is new, and turned it down"},
    {"tomatoes-board.py", "[c] + 1", "[c] + 2", "2 2/1 0/0 1", 18, "it wrote 3 for "},
    {"distances-matrix.py", "a[i][j] == 0", "a[i][j] == 3", "2 2/2 0/1 1", 18,
     "it went from (1, 1) to (1, 2), which is barred"},
    {"maze-overwrite.py", "nx < 0 or ", "", "3 2/11/11/11", 19,
     "it went from (1, 1) to (0, 1), which is off the board"},
    {"paintings-stack.py", "stack.append((nx, ny))", "pass", "1 3/1 1 1", 0,
     "it reached (1, 2), and never went on from there"},
    {"islands-visited.py", "land[ny][nx] == 1 and ", "", "3 1/1 0 1/0 0", 15,
     "it went from (1, 1) to (1, 2), which is not of this region"},
    {"islands-visited.py", "-1, 1, -1, 0, 1]", "-1, 1, 1, 0, 1]", "2 2/0 1/1 0/0 0", 4,
     "it never looked from (1, 2) at (2, 1)"},
};

static void its_departure_is_found(gconstpointer data)
{
    const Slip *slip = data;
    g_autoptr(GString) text = g_string_new(corpus_text(slip->name));
    g_assert_cmpuint(g_string_replace(text, slip->old, slip->new, 0), ==, 1);
    g_autoptr(GwScenario) input = input_for(slip->name, slip->input);
    g_autoptr(GwProgram) program = build(input->problem->id, slip->name, text->str);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, input);
    GwCheck check = gw_check_defaults(input->problem);
    check.earlier = inputs;
    check.only_earlier = TRUE;
    check.extra_time = FALSE;
    check.limits.cpu_ms = 300;
    g_auto(GwReport) report = {0};
    g_assert_true(gw_check_run(&check, program, &report, NULL));
    g_assert_cmpint(report.outcome.verdict, !=, GW_VERDICT_ACCEPTED);

    g_autoptr(GArray) suspects = g_array_new(FALSE, FALSE, sizeof(GwSourceLine));
    g_auto(GwDeparture) departure = gw_examine(&check, &report, suspects, suspects);
    assert_contains(departure.says, slip->says);
    g_assert_cmpint(departure.line.number, ==, slip->line);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_style_of_knight_is_read);
    ADD_TEST(a_square_leads_to_the_step_that_wrote_it);
    ADD_TEST(another_table_can_be_chosen);
    ADD_TEST(the_last_of_several_towns_is_read_alone);
    ADD_TEST(right_programs_on_terrains_are_read_and_do_not_depart);
    ADD_TEST(other_kinds_of_right_search_do_not_depart);
    ADD_TEST(a_false_start_is_not_taken_for_a_move);
    ADD_TEST(open_calls_stand_in_for_a_queue);
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++)
        g_test_add_data_func(gw_phrase("/its_departure_is_found/%zu", i).text, &slips[i],
                             its_departure_is_found);
    return g_test_run();
}
