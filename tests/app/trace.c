/* Recording. The steps that are expected were worked out by hand from each program. */
#include <linux/capability.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/inside/record.h"
#include "core/judge/check.h"
#include "core/problems/catalog.h"
#include "tests/support/recorded.h"

static void python_and_pypy_are_stepped_through_loops_calls_and_recursion(void)
{
    const char *text = "def f(n):\n"
                       "    if n == 0:\n"
                       "        return 5\n"
                       "    r = f(n - 1)\n"
                       "    return r + 1\n"
                       "a = [int(word) for word in input().split()]\n"
                       "for i in range(2): a[i] = i\n"
                       "b = f(1)\n"
                       "print(__name__, b)\n";
    const char *expected = "1|6 a = [3, 1]|7 a[0] = 0 i = 0|7 i = 1|7|8|1 n = 1|2|4|1 n = 0|2|3 return = 5|"
                           "<4 n = 1 r = 5|5 return = 6|<8 b = 6|9|";
    assert_steps("a.py", text, expected, "__main__ 6\n");
    assert_steps("a.pypy", text, expected, "__main__ 6\n");
}

static void pythons_values_are_found_wherever_they_are_kept(void)
{
    g_autoptr(GwRecording) recording =
        record_on("a.py",
                  "import collections, queue, threading\n"
                  "P = collections.namedtuple('P', 'x y')\n"
                  "class Solver:\n"
                  "    def __init__(self):\n"
                  "        self.q = queue.Queue()\n"
                  "        self.q.put(P(1, 2))\n"
                  "    def __repr__(self):\n"
                  "        raise SystemExit(3)\n"
                  "def outer():\n"
                  "    count = 0\n"
                  "    def inner():\n"
                  "        nonlocal count\n"
                  "        count += 1\n"
                  "        yield count\n"
                  "    for got in inner(): pass\n"
                  "solver, seen, word = Solver(), {10, 9}, '\\t\"' + 'x' * 50\n"
                  "table = [[0] * 501 for _ in range(501)]\n"
                  "for y in range(501):\n"
                  "    for x in range(501):\n"
                  "        table[y][x] = y\n"
                  "loop = []; loop.append(loop)\n"
                  "threading.Thread(target=outer).start()\n",
                  (GwRecordTerms){0});
    g_assert_cmpstr(recording->why_it_stops, ==, NULL);
    g_assert_cmpint(gw_recording_count(recording), <, 400);
    assert_ends_as(recording, "self.q", "[(x=1,y=2)]");
    assert_ends_as(recording, "solver.q", "[(x=1,y=2)]");
    assert_ends_as(recording, "outer.count", "1");
    assert_ends_as(recording, "outer.got", "1");
    assert_ends_as(recording, "seen", "{9,10}");
    assert_ends_as(recording, "word", "\"\\t\\\"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\"");
    assert_ends_as(recording, "table",
                   "[[0,0,0,0,0,0],[1,1,1,1,1,1],[2,2,2,2,2,2],[3,3,3,3,3,3],[4,4,4,4,4,4],[5,5,5,5,5,5]]");
}

static void c_is_stepped_through_loops_calls_and_recursion(void)
{
    assert_steps(
        "a.c",
        "#pragma GCC optimize(\"O3\")\n"
        "#include <stdio.h>\n"
        "int a[2] = {7, 7};\n"
        "int f(int n)\n"
        "{\n"
        "    if (n == 0)\n"
        "        return 5;\n"
        "    int r = f(n - 1);\n"
        "    return r + 1;\n"
        "}\n"
        "int main(void) {\n"
        "    int size, b;\n"
        "    scanf(\"%d\", &size);\n"
        "    for (int i = 0; i < 2; i++)\n"
        "        a[i] = i;\n"
        "    b = f(1);\n"
        "    printf(\"%d\\n\", b);\n"
        "}\n",
        "3 a = [7, 7]|11|13 size = 3|14 i = 0|15 a[0] = 0|14 i = 1|15 a[1] = 1|14 i = 2|16|4 n = 1|6|8|"
        "4 n = 0|6|7 return = 5|<8 n = 1 r = 5|9 return = 6|<16 b = 6|17|",
        "6\n");
}

static void the_containers_classes_and_lambdas_of_cpp_are_read(void)
{
    g_autoptr(GwRecording) recording = record_on(
        "a.cpp",
        "#include <list>\n#include <map>\n#include <queue>\n#include <string>\n#include <unordered_set>\n"
        "struct Node { int v; Node *next; };\n"
        "struct Solver {\n"
        "    std::queue<std::tuple<int, char, long>> q;\n"
        "    Node *head;\n"
        "    void go() { q.emplace(1, 2, 3); head = new Node{1, new Node{2, nullptr}}; }\n"
        "} solver;\n"
        "int table[501][501];\n"
        "int main() {\n"
        "    std::map<std::pair<int, int>, long> far{{{2, 1}, 5}, {{1, 2}, 6}};\n"
        "    std::unordered_set<std::string> words{\"b\", \"a\\n\"};\n"
        "    std::vector<std::vector<bool>> seen(2, std::vector<bool>(70));\n"
        "    std::list<double> halves{0.5};\n"
        "    std::deque<int> line;\n"
        "    int *block = new int[6]();\n"
        "    auto mark = [&](int at) {\n"
        "        seen[1][at] = block[at] = 1;\n"
        "    };\n"
        "    for (int i = 0; i < 130; i++) line.push_back(i), i < 126 ? line.pop_front() : void();\n"
        "    for (int y = 0; y < 501; y++)\n"
        "        for (int x = 0; x < 501; x++)\n"
        "            table[y][x] = y;\n"
        "    mark(2);\n"
        "    solver.go();\n"
        "}\n",
        (GwRecordTerms){0});
    g_assert_cmpstr(recording->why_it_stops, ==, NULL);
    g_assert_cmpint(gw_recording_count(recording), <, 500);
    assert_ends_as(recording, "main.far", "{(1,2):6,(2,1):5}");
    assert_ends_as(recording, "main.words", "{\"b\",\"a\\n\"}");
    assert_ends_as(recording, "main.seen",
                   "[[false,false,false,false,false,false],[false,false,true,false,false,false]]");
    assert_ends_as(recording, "main.halves", "[0.5]");
    assert_ends_as(recording, "main.line", "[126,127,128,129]");
    assert_ends_as(recording, "main.block", "[0,0,1,0,0,0]");
    assert_ends_as(recording, "this.q", "[(1,2,3)]");
    assert_ends_as(recording, "solver.head", "[(v=1),(v=2)]");
    assert_ends_as(recording, "table",
                   "[[0,0,0,0,0,0],[1,1,1,1,1,1],[2,2,2,2,2,2],[3,3,3,3,3,3],[4,4,4,4,4,4],[5,5,5,5,5,5]]");
}

#define IN_C(body) \
    "#include <stdio.h>\n#include <signal.h>\n#include <unistd.h>\nint main(void) {\n" body "}\n"

static void a_bad_program_yields_its_steps_and_says_why_they_stop(void)
{
    const struct {
        const char *name, *text;
        GwRecordingEnd end;
        int last_line;
        const char *why;
        GwRecordTerms terms;
    } programs[] = {
        {"a.py", "def f(a):\n  try:\n    return a[1]\n  finally:\n    a = 0\nf([])\n", GW_RECORDING_CRASHED,
         3, "“IndexError: list index"},
        {"a.py",
         "import threading\ndef f():\n  1 // 0\nt = threading.Thread(target=f)\nt.start()\nt.join()\nprint(1)\n",
         GW_RECORDING_CRASHED, 3, "ZeroDivisionError"},
        {"a.py", "def f(n):\n  return n and f(n - 1)\nf(990)\nf(1010)\n", GW_RECORDING_CRASHED, 2,
         "RecursionError"},
        {"a.py", "import os\nos.kill(os.getpid(), 9)\nprint(1)\n", GW_RECORDING_CRASHED, 2, "signal 9"},
        {"a.py", "import os\nif os.fork() == 0:\n  os._exit(0)\nos.wait()\n", GW_RECORDING_WHOLE, 4},
        {"a.py", "x = 0\nwhile True: print('y' * 99999)\n", GW_RECORDING_CUT, 2, "more than 16 MiB"},
        {"a.py", "x = 0\nwhile True: x += 1\n", GW_RECORDING_CUT, 2, "same few lines"},
        {"a.py", "import time\ntime.sleep(60)\nprint(1)\n", GW_RECORDING_CUT, 2, "waiting", {.wall_ms = 700}},
        {"a.py",
         "import os\nfor pipe in range(3, 9):\n  try: os.write(pipe, b'@\\t7\\n')\n  except OSError: pass\n",
         GW_RECORDING_CUT, 3, "cannot be read"},
        {"a.c", IN_C("static int a[9];\nfor (long i = 0; ; i++)\n  a[i] = 1;\n"), GW_RECORDING_CRASHED, 7,
         "signal 11"},
        {"a.c", IN_C("if (fork() == 0)\n  _exit(0);\nraise(SIGKILL);\nputs(\"\");\n"), GW_RECORDING_CRASHED,
         7, "signal 9"},
        {"a.c", IN_C("int x = 0;\nfor (;;) x++;\n"), GW_RECORDING_CUT, 6, "same few lines"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_test_message("%s", programs[i].text);
        g_autoptr(GwRecording) recording = record_on(programs[i].name, programs[i].text, programs[i].terms);
        if (programs[i].why != NULL)
            assert_contains(recording->why_it_stops, programs[i].why);
        g_assert_cmpint(recording->end, ==, programs[i].end);
        g_assert_cmpint(gw_recording_step(recording, gw_recording_count(recording) - 1)->line.number, ==,
                        programs[i].last_line);
    }
}

static void a_run_is_ended_when_its_recording_is_full(void)
{
    const GwRecordTerms patient = {.cpu_ms = 600000};
    g_autoptr(GwRecording) longest =
        record_on("a.py", "while 1:\n  1\n  2\n  3\n  4\n  5\n  6\nprint()\n", patient);
    g_assert_cmpint(gw_recording_count(longest), ==, GW_MOST_STEPS);
    assert_contains(longest->why_it_stops, "100,000 steps");
    g_autoptr(GwRecording) largest = record_on(
        "a.py",
        "import os\nwhile 1:\n  for pipe in range(3, 9):\n    try: os.write(pipe, b'~' * 999999 + b'\\n')\n    except OSError: pass\n",
        patient);
    assert_contains(largest->why_it_stops, "64 MiB");
}

static void one_part_is_recorded_without_its_stub_and_built_once(void)
{
    const char *const sources[][2] = {
        {"both.py", "def Anna(N, K, R, C): pass\ndef Bruno(K, value):\n  last = value[8]\n  return [0]\n"},
        {"both.cpp",
         "#include <vector>\nstd::vector<int> Bruno(int K, std::vector<int> value) {\n  int last = value[8];\n  return {0};\n}\n"
         "void Anna(int, int, std::vector<int>, std::vector<int>) {}\n"},
    };
    const gint32 question[] = {1, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    const GwPartRun run = {1, (const char *const[]){"0", "0", NULL},
                           (const GwGivenFile[]){{"in", question, sizeof question}, {"out", "", 0}, {NULL}}};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(GwProgram) program = build("navigation", sources[i][0], sources[i][1]);
        g_assert_null(program->recorded);
        g_autoptr(GError) error = NULL;
        g_assert_null(gw_record_part(program, &run, (GwRecordTerms){0}, &(GwCancel){TRUE}, &error));
        g_assert_error(error, GW_ERROR, GW_ERROR_CANCELLED);
        const GwBuild *started = program->recorded;
        g_autoptr(GwRecording) recording = gw_record_part(program, &run, (GwRecordTerms){0}, NULL, NULL);
        g_assert_true(started != NULL && program->recorded == started);
        g_autofree char *steps = steps_of(recording);
        assert_contains(steps, "2 K = 1 value = [1, 2, 3, 4, 5, 6, 7, 8, 9]|3 last = 9|4");
        g_assert_cmpint(gw_recording_count(recording), <=, 5);
        g_assert_cmpint(recording->end, ==, GW_RECORDING_WHOLE);
    }
}

static Ran trace(const char *before, const char *arguments)
{
    g_autofree char *input = lines(CORNER);
    scratch_file("corner.txt", input);
    return sh("%s gridwalk-cli trace --input corner.txt %s", before, arguments);
}

static void the_command_prints_text_or_json_and_says_what_it_cannot_do(void)
{
    scratch_file("b.py", "n = open('in.txt').read(1)\nq = [(1, n)]\nq[5]\n");
    const Ran text = trace("", "--input-name in.txt b.py");
    g_assert_cmpstr(text.out, ==, "b.py:1  n = \"3\"\nb.py:2  q = [(1, \"3\")]\nb.py:3\n");
    g_assert_cmpstr(text.err, ==, "It crashed with “IndexError: list index out of range”.\n");
    g_assert_cmpint(text.status, ==, 0);
    assert_contains(
        trace("", "--input-name in.txt --json b.py").out,
        "\n{\"file\": \"b.py\", \"line\": 2, \"function\": \"\", \"depth\": 0, \"changed\": {\"q\": [[1, \"3\"]]}}\n");

    scratch_file("broken.py", "print(\n");
    g_assert_cmpint(trace("", "broken.py").status, ==, 1);
    scratch_file("b.own", "print(1)\n");
    scratch_file("b.c", IN_C(""));
    sh("mkdir -p config/gridwalk; printf '[own]\\nextensions=own\\nrun=cat {source}\\n[c]\\ndebugger=no-such-gdb' >config/gridwalk/languages.ini");
    const char *const refusals[][2] = {{"b.own", "A program in own cannot be recorded."},
                                       {"b.c", "sudo apt install no-such-gdb"}};
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        const Ran refused = trace("XDG_CONFIG_HOME=$PWD/config", refusals[i][0]);
        assert_contains(refused.err, refusals[i][1]);
        g_assert_cmpint(refused.status, ==, 2);
    }
}

/* It has no capabilities and lets anyone trace it, so that only the sandbox stands in the way. */
static pid_t start_canary(void)
{
    int ready[2];
    g_assert_cmpint(pipe(ready), ==, 0);
    const pid_t canary = fork();
    if (canary == 0) {
        syscall(SYS_capset, &(struct __user_cap_header_struct){_LINUX_CAPABILITY_VERSION_3},
                (struct __user_cap_data_struct[_LINUX_CAPABILITY_U32S_3]){{0}});
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
        close(ready[1]);
        for (;;)
            pause();
    }
    close(ready[1]);
    g_assert_cmpint(read(ready[0], &(char){0}, 1), ==, 0);
    close(ready[0]);
    return canary;
}

static void a_recorded_program_cannot_trace_or_read_a_process_outside(void)
{
    const pid_t canary = start_canary();
    g_autofree char *text = g_strdup_printf("#include <fcntl.h>\n#include <sys/ptrace.h>\nint main(void) {\n"
                                            "int reads = open(\"/proc/%d/mem\", O_RDONLY) >= 0;\n"
                                            "int traces = ptrace(PTRACE_SEIZE, %d, 0, 0) == 0;\n}\n",
                                            canary, canary);
    scratch_file("c.c", text);
    g_assert_cmpstr(trace("", "c.c").out, ==, "c.c:3\nc.c:4  reads = 0\nc.c:5  traces = 0\n");
    g_assert_cmpstr(trace("", "--no-sandbox c.c").out, ==, "c.c:3\nc.c:4  reads = 1\nc.c:5  traces = 1\n");
    kill(canary, SIGKILL);
    waitpid(canary, NULL, 0);
}

static void a_program_that_is_judged_cannot_trace_even_its_own_child(void)
{
    scratch_file(
        "d.c", "#include <stdio.h>\n#include <sys/ptrace.h>\n#include <unistd.h>\nint main(void) {\n"
               "int child = fork();\nif (child == 0) pause();\n"
               "int traces = ptrace(PTRACE_SEIZE, child, 0, 0) == 0;\nprintf(\"%d\", traces ? 7 : 1);\n}\n");
    assert_contains(trace("", "d.c").out, "traces = 1");
    assert_contains(sh("gridwalk-cli check --problem knight --input corner.txt d.c").out, "Accepted");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(python_and_pypy_are_stepped_through_loops_calls_and_recursion);
    ADD_TEST(pythons_values_are_found_wherever_they_are_kept);
    ADD_TEST(c_is_stepped_through_loops_calls_and_recursion);
    ADD_TEST(the_containers_classes_and_lambdas_of_cpp_are_read);
    ADD_TEST(a_bad_program_yields_its_steps_and_says_why_they_stop);
    ADD_TEST(a_run_is_ended_when_its_recording_is_full);
    ADD_TEST(one_part_is_recorded_without_its_stub_and_built_once);
    ADD_TEST(the_command_prints_text_or_json_and_says_what_it_cannot_do);
    ADD_TEST(a_recorded_program_cannot_trace_or_read_a_process_outside);
    ADD_TEST(a_program_that_is_judged_cannot_trace_even_its_own_child);
    return g_test_run();
}
