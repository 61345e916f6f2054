/* Recording Java and JavaScript. What is expected was worked out from each program's text. */
#include "tests/support/recorded.h"

#define ROW "[-1,-1,-1,-1,-1,-1]"
#define CLEARED_CORNER "[" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]"

/* A program of these tests does what its input's first letter says. */
typedef struct {
    const char *input;
    GwRecordingEnd end;
    const char *why, *last_steps;
} Mishap;

static GwRecording *record(const GwProgram *program, const char *input)
{
    g_autoptr(GError) error = NULL;
    GwRecording *recording =
        gw_record_part(program, &(GwPartRun){.input = input}, (GwRecordTerms){0}, NULL, &error);
    g_assert_no_error(error);
    return recording;
}

static void assert_run(const GwProgram *program, const char *expected, const char *output)
{
    g_autoptr(GwRecording) recording = record(program, "r");
    g_autofree char *steps = steps_of(recording);
    g_assert_cmpstr(recording->why_it_stops, ==, NULL);
    g_assert_cmpstr(steps, ==, expected);
    g_assert_cmpstr(recording->output, ==, output);
    g_assert_true(gw_recording_step(recording, 0)->line.source == gw_snapshot_file(program->snapshot, 0));
}

static void assert_mishaps(const GwProgram *program, const Mishap *mishaps)
{
    for (const Mishap *mishap = mishaps; mishap->input != NULL; mishap++) {
        g_autoptr(GwRecording) recording = record(program, mishap->input);
        g_autofree char *steps = steps_of(recording);
        assert_contains(recording->why_it_stops, mishap->why);
        g_assert_cmpint(recording->end, ==, mishap->end);
        g_assert_cmpstr(steps + MAX(0, (int)(strlen(steps) - strlen(mishap->last_steps))), ==,
                        mishap->last_steps);
    }
}

static void java_is_stepped_across_packages_and_up_to_a_mishap(void)
{
    const char *const paths[] = {
        scratch_file("Main.java", "package app;\n"
                                  "public class Main {\n"
                                  "    static int[] a = {3, 1};\n"
                                  "    public static void main(String[] w) throws Exception {\n"
                                  "        int c = System.in.read(), b;\n"
                                  "        while (c == 'l') a[0] = 0;\n"
                                  "        if (c == 'c') for (int i = 0; ; i++)\n"
                                  "            a[i / 999] = 1;\n"
                                  "        if (c == 't') new Thread(() -> { tools.Sum.f(-1); }).start();\n"
                                  "        if (c == 'x') System.exit(3);\n"
                                  "        if (c != 'r') return;\n"
                                  "        for (int i = 0; i < 2; i++) a[i] = i + 5;\n"
                                  "        b = tools.Sum.f(1);\n"
                                  "        System.out.println(b);\n"
                                  "    }\n"
                                  "}\n"),
        scratch_file("Sum.java", "package tools;\n"
                                 "public class Sum {\n"
                                 "    public static int f(int n) {\n"
                                 "        if (n == 0)\n"
                                 "            return 5;\n"
                                 "        try { n = n * n / (n + 1) + 1; }\n"
                                 "        finally { n += 0; }\n"
                                 "        int r = f(n - 1);\n"
                                 "        return r + 1;\n"
                                 "    }\n"
                                 "}\n"),
        NULL};
    g_autoptr(GwProgram) program = build_files("knight", paths);
    assert_run(program,
               "3 a = [3, 1]|4 w = []|5 c = 114|6|7|9|10|11|12 i = 0 a[0] = 5|12 i = 1 a[1] = 6|12|13|"
               "3 n = 1|4|6|7|8|3 n = 0|4|5 return = 5|<8 n = 1 r = 5|9 return = 6|<13 b = 6|14|",
               "6\n");
    assert_mishaps(program, (const Mishap[]){{"l", GW_RECORDING_CUT, "", "|6|6|"},
                                             {"c", GW_RECORDING_CRASHED, "ArrayIndexOutOfBounds", "|~8|"},
                                             {"t", GW_RECORDING_CRASHED, "/ by zero", "|4|6|7|6|"},
                                             {"x", GW_RECORDING_CRASHED, "3", "|9|10|"},
                                             {NULL}});
}

static void javascript_is_stepped_across_modules_and_up_to_a_mishap(void)
{
    scratch_file("sum.cjs", "exports.f = function f(n) {\n"
                            "    if (n === 0)\n"
                            "        return 5\n"
                            "    const r = f(n - 1)\n"
                            "    return r + 1\n"
                            "}\n");
    g_autoptr(GwProgram) program =
        build("knight", "main.mjs",
              "import {readFileSync} from 'fs'\n"
              "const a = ['3', '1'].map(word => +word), c = readFileSync(0, 'utf8')\n"
              "while (c === 'l') a[0] = 0\n"
              "if (c === 'c') for (let i = 0; ; i++)\n"
              "    [a][i >> 10][0] = 1\n"
              "if (c === 'x') process.exit(a[0] = 4)\n"
              "if (c === 'p') await new Promise(() => { null.x })\n"
              "for (const i of [0, 1]) a[i] = i + 5\n"
              "const {f} = await import('./sum.cjs')\n"
              "const b = f(1)\n"
              "console.log(b)\n"
              "import './sum.cjs'\n");
    g_autoptr(GwRecording) recording = record(program, "r");
    g_autofree char *steps = steps_of(recording);
    g_assert_cmpstr(steps, ==,
                    "1|2 a = [3, 1] c = \"r\"|3|4|6|7|8 i = 0 a[0] = 5|8 i = 1 a[1] = 6|8|9|9|10|"
                    "1 n = 1|2|4|1 n = 0|2|3 return = 5|<4 n = 1 r = 5|5 return = 6|<10 b = 6|11|");
    g_assert_cmpstr(recording->output, ==, "6\n");
    assert_mishaps(program, (const Mishap[]){{"l", GW_RECORDING_CUT, "", "|3|3|"},
                                             {"c", GW_RECORDING_CRASHED, "TypeError: Cannot set", "|~5|"},
                                             {"x", GW_RECORDING_CRASHED, "4", "|6 a[0] = 4|"},
                                             {"p", GW_RECORDING_CRASHED, "TypeError: Cannot read", "|7|"},
                                             {NULL}});
}

/* It must print what it does without the recorder. */
static GwRecording *record_every_construct(const char *runner, const char *name)
{
    const char *path = source_path(gw_phrase("tests/cases/recorded/%s", name).text);
    g_autoptr(GwProgram) program = build_files("knight", (const char *[]){path, NULL});
    GwRecording *recording = record(program, "ab\n");
    g_assert_cmpstr(recording->why_it_stops, ==, NULL);
    g_assert_cmpstr(recording->output, ==, sh("echo ab | %s '%s'", runner, path).out);
    g_assert_cmpint(gw_recording_count(recording), <, 500);
    assert_ends_as(recording, "table", CLEARED_CORNER);
    assert_ends_as(recording, "factorial.k", "3");
    assert_ends_as(recording, "factorial.return", "6");
    assert_ends_as(recording, "this.items", "[4,0,0]");
    return recording;
}

static void every_construct_of_java_keeps_its_meaning(void)
{
    g_autoptr(GwRecording) recording = record_every_construct("java", "Syntax.java");
    assert_ends_as(recording, "main.ring.tail", "1");
    assert_ends_as(recording, "main.chain.head", "[(value=1),(value=2)]");
    assert_ends_as(recording, "main.queue", "[(x=3,y=4)]");
    assert_ends_as(recording, "main.map", "{\"a\\u0009\\\"b\":{1,2}}");
    assert_ends_as(recording, "main.any", "(x=1,y=2)");
    assert_ends_as(recording, "main.shared", "2");
    assert_ends_as(recording, "<lambda>.sum", "6");
    g_autofree char *steps = steps_of(recording);
    assert_contains(steps, "|57|58|56|56 calls = 7|<58|59 late = -1 calls = 8|");
    assert_contains(steps, "|64|65|66 item = 4 calls = 12|");
}

static void every_construct_of_javascript_keeps_its_meaning(void)
{
    g_autoptr(GwRecording) recording = record_every_construct("node", "syntax.js");
    assert_ends_as(recording, "this.#tail", "1");
    assert_ends_as(recording, "Ring.made", "1");
    assert_ends_as(recording, "chain.head", "[(value=1),(value=2)]");
    assert_ends_as(recording, "queue", "[(x=3,y=4)]");
    assert_ends_as(recording, "map", "{\"a\\t\\\"b\":{1,2}}");
    assert_ends_as(recording, "dictionary", "{\"1,2\":0}");
    assert_ends_as(recording, "implied", "6");
    assert_ends_as(recording, "pair.return", "(x=3,y=4)");
    assert_ends_as(recording, "counter.count", "2");
    assert_ends_as(recording, "finish.line", "\"ab\"");
}

static void a_program_that_cannot_take_steps_has_no_recording(void)
{
    g_autoptr(GwProgram) program = build("knight", "a.js", "var f = 1\nfunction f() {}\nconsole.log(f)\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(gw_record_part(program, &(GwPartRun){0}, (GwRecordTerms){0}, NULL, &error));
    assert_contains(error->message, "steps cannot be put into this program");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(java_is_stepped_across_packages_and_up_to_a_mishap);
    ADD_TEST(javascript_is_stepped_across_modules_and_up_to_a_mishap);
    ADD_TEST(every_construct_of_java_keeps_its_meaning);
    ADD_TEST(every_construct_of_javascript_keeps_its_meaning);
    ADD_TEST(a_program_that_cannot_take_steps_has_no_recording);
    return g_test_run();
}
