/* Reading a recording's text, which the recorded program could have written itself. */
#include "tests/support/recorded.h"

static GwRecording *read_text(const char *text, gssize size)
{
    const GwSubmission submission = {(char *[]){(char *)scratch_file("a.py", "print()\n"), NULL}};
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(&submission, NULL, NULL, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, size >= 0 ? (gsize)size : strlen(text));
    return gw_recording_read(snapshot, bytes);
}

static GwValue value_of(const char *text)
{
    return gw_value_read(text, text + strlen(text));
}

static void values_become_json(void)
{
    const char *const rows[][2] = {
        {"-3", "-3"},
        {"2.5e+10", "2.5e+10"},
        {"inf", "\"inf\""},
        {"007", "\"007\""},
        {"[(1,2),null,true]", "[[1, 2], null, true]"},
        {"(x=1,y=[])", "{\"x\": 1, \"y\": []}"},
        {"{(1,2):0,\"a\\\"\":{3,4}}", "{\"(1,2)\": 0, \"a\\\"\": [3, 4]}"},
        {"{}", "[]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GString) json = g_string_new(NULL);
        gw_value_append_json(value_of(rows[i][0]), json);
        g_assert_cmpstr(json->str, ==, rows[i][1]);
    }
    const char *const broken[] = {"",    "[1,", "[1,]",      "{1:2,3}", "{1,2:3}",
                                  "(1]", "\"a", "\"\\u12\"", "1 2",     "[[[[[[[[[[[[[[1]]]]]]]]]]]]]]"};
    for (gsize i = 0; i < G_N_ELEMENTS(broken); i++)
        g_assert_false(gw_value_exists(value_of(broken[i])));
}

static void numbers_are_found_in_any_value(void)
{
    gint64 numbers[5] = {0};
    g_assert_cmpint(gw_value_numbers(value_of("[(x=3,y=-4),\"5,-6\",true,9]"), numbers, 5), ==, 5);
    g_assert_cmpmem(numbers, sizeof numbers, ((gint64[]){3, -4, 5, -6, 1}), sizeof numbers);
}

static void a_change_names_its_one_entry(void)
{
    g_autoptr(GwRecording) recording = read_text("@\t0\t1\t0\t\n=\t\td\t[[0,0],[0,0]]\n"
                                                 "@\t0\t2\t0\t\n=\t\td\t[[0,0],[7,0]]\n~\n"
                                                 "<\t0\t3\t0\t\n=\t\td\t[[1,1],[7,0]]\n",
                                                 -1);
    g_autofree char *steps = steps_of(recording);
    g_assert_cmpstr(steps, ==, "1 d = [[0, 0], [0, 0]]|2 d[1][0] = 7|~<3 d[0] = [1, 1]|");
    g_assert_cmpint(recording->end, ==, GW_RECORDING_WHOLE);
}

static void it_is_cut_at_the_limit(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i <= GW_MOST_STEPS; i++)
        g_string_append_printf(text, "@\t0\t1\t0\t\n=\t\ti\t%d\n", i);
    g_autoptr(GwRecording) recording = read_text(text->str, -1);
    g_assert_cmpint(gw_recording_count(recording), ==, GW_MOST_STEPS);
    assert_contains(recording->why_it_stops, "100,000");
    g_assert_true(gw_value_equal(gw_recording_latest(recording, 0, 54321).value, value_of("54321")));
}

/* Whatever is kept of a damaged text must still be whole values, on lines of the program's own files. */
static void damage_ends_it_and_harms_nothing(void)
{
    static const char whole[] = "@\t0\t1\t0\tf\n=\tf\tq\t[(x=1,y=2),(x=-3,y=4)]\n@\t0\t2\t1\tg\n"
                                "=\t\tm\t{(1,2):\"a\\n\",(3,4):{5,6}}\n~\n<\t0\t1\t0\tf\n=\tf\tq\t[]\n";
    static const char junk[] = "\t\n\0\xff\"\\[](){}:,=-9@";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int cut = 0;
    for (int round = 0; round < 2000; round++) {
        g_autofree char *text = g_memdup2(whole, sizeof whole);
        text[g_rand_int_range(random, 0, sizeof whole - 1)] =
            junk[g_rand_int_range(random, 0, sizeof junk - 1)];
        g_autoptr(GwRecording) recording = read_text(text, sizeof whole - 1);
        cut += recording->end == GW_RECORDING_CUT;
        g_autofree char *steps = steps_of(recording);
        g_assert_true(g_utf8_validate(steps, -1, NULL));
        for (guint i = 0; i < recording->changes->len; i++) {
            g_autoptr(GString) json = g_string_new(NULL);
            gw_value_append_json(g_array_index(recording->changes, GwChange, i).value, json);
            g_assert_null(strpbrk(json->str, "\t\n"));
        }
    }
    g_assert_cmpint(cut, >, 1000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(values_become_json);
    ADD_TEST(numbers_are_found_in_any_value);
    ADD_TEST(a_change_names_its_one_entry);
    ADD_TEST(it_is_cut_at_the_limit);
    ADD_TEST(damage_ends_it_and_harms_nothing);
    return g_test_run();
}
