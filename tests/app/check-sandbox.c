/* Every command that runs a program confines it. These try that against files that are made here. */
#include "tests/support/support.h"

#define CONFINED ON_THE_SAMPLE " "

static void a_refusal_is_named_and_nothing_leaks(void)
{
    static const char *const programs[][4] = {
        {"read.py", "print(open('%s/key').read())", "Runtime Error",
         "read.py:1: The sandbox refused it something"},
        {"quiet.c",
         "#include <stdio.h>\nint main(void) { FILE *f = fopen(\"%s/key\", \"r\"); for (int c; f && (c = getc(f)) > 0;) putchar(c); }",
         "Wrong Answer", "quiet.c:2: the sandbox refuses"},
        {"absolute.c", "#include <stdio.h>\nint main(void) { puts(\n#include \"%s/quoted.h\"\n); }",
         "Compile Error", "The sandbox refused it something"},
        {"above.c", "#include <stdio.h>\nint main(void) { puts(\n#include \"../quoted.h\"\n); }",
         "Compile Error", "The sandbox refused it “quoted.h”"},
        {"beside.c", "#include <stdio.h>\nint main(void) { puts(\n#include \"expected.txt\"\n); }",
         "Compile Error", "The sandbox refused it “expected.txt”"},
        {"variable.py", "import os\nprint(os.environ.get('TOKEN'))", "Wrong Answer", "yours None"},
    };
    sh("mkdir own; echo happy sad >key; printf '%%s\\n' '\"happy sad\"' | tee quoted.h >own/expected.txt");
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autofree char *source = g_strdup_printf(programs[i][1], scratch("."));
        scratch_file(gw_phrase("own/%s", programs[i][0]).text, source);
        for (int is_confined = FALSE; is_confined <= TRUE; is_confined++) {
            g_autofree char *command = g_strdup_printf("TOKEN='happy sad' " ON_THE_SAMPLE " %s own/%s",
                                                       is_confined ? "" : "--no-sandbox", programs[i][0]);
            assert_verdict(command, is_confined ? programs[i][2] : "Accepted",
                           is_confined ? programs[i][3] : "");
        }
    }
}

static void it_gets_only_so_many_files_and_processes(void)
{
    static const char *const programs[][3] = {
        {"f = open('big', 'wb')\nfor _ in range(200): f.write(b'x' * 2**20)", "Runtime Error",
         "File too large"},
        {"import time\nfor i in range(30): open(str(i), 'wb').write(b'x' * 10**7)\ntime.sleep(9)",
         "Output Limit Exceeded", "more to files than the sandbox allows"},
        {"import threading, time\nthreading.stack_size(2**16)\nfor _ in range(1100): threading.Thread(target=time.sleep, args=[9]).start()",
         "Runtime Error", "more processes and threads"},
        {"open('../.source/mine', 'w')", "Runtime Error", "The sandbox refused"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        scratch_file("greedy.py", programs[i][0]);
        assert_verdict(CONFINED "greedy.py", programs[i][1], programs[i][2]);
    }
}

static void a_toolchain_at_home_works_and_the_rest_of_home_stays_shut(void)
{
    scratch_file(
        "tool",
        "#!/bin/sh\ncat \"$HOME/.local/lib/answer\"; cat \"$HOME/.local/share/key\" 2>/dev/null; ! touch \"$CACHE/spoiled\" 2>/dev/null");
    assert_verdict(
        "export HOME=$PWD/h XDG_CONFIG_HOME=$PWD/h/.config XDG_CACHE_HOME=$PWD/h/.cache; export CACHE=$XDG_CACHE_HOME/gridwalk/headers;"
        "mkdir -p h/.local/bin h/.local/lib h/.local/share h/.config/gridwalk $CACHE; install tool h/.local/bin/own; echo happy sad >h/.local/lib/answer; echo key >h/.local/share/key;"
        "printf '[own]\\nextensions=own\\nbuild=own\\nrun=own\\nenvironment=CACHE\\n' >h/.config/gridwalk/languages.ini; touch a.own; PATH=$HOME/.local/bin:$PATH " CONFINED
        "a.own",
        "Accepted", "");
}

static void programs_bring_their_own_parts_in(void)
{
    assert_verdict(
        "mkdir -p c/lib; cp $S/beer.cpp c/lib/body.h; echo '#include \"lib/body.h\"' >c/a.cpp;" CONFINED
        "c/a.cpp",
        "Accepted", "");
    assert_verdict(
        "mkdir -p p/parts; cp $C/walk.py p/parts/walk.py; echo 'import parts.walk' >p/a.py;" CONFINED
        "--language pypy p/a.py",
        "Accepted", "");
    assert_verdict(CONFINED "$S/beer.java", "Accepted", "");
    assert_verdict(CONFINED "--command 'gridwalk-cli solve --problem beer'", "Accepted", "");
    assert_verdict(
        "echo 'volatile int a[2]; int main(int n, char **w) { puts(\"happy sad\"); a[n + 1] = 0; }' >past.c;" CONFINED
        "past.c",
        "Accepted", "the sanitizers found a fault");
    assert_verdict(
        "gridwalk-cli generate --problem navigation --kind samples --seed 0 | gridwalk-cli check --problem navigation --input - $C/navigation.py",
        "Accepted", "");
}

static void every_command_confines_unless_that_is_declined_last(void)
{
    static const char *const commands[] = {"gridwalk-cli check --problem knight --input board marks/a.py",
                                           "gridwalk-cli sweep --input board marks/a.py",
                                           "gridwalk-cli grade --problem knight marks",
                                           "gridwalk --export a.png --solution marks/a.py board"};
    static const char *const options[][2] = {
        {"", ""}, {"--no-sandbox", "mark\n"}, {"--no-sandbox --sandbox", ""}};
    sh("mkdir marks; echo 3 1 1 1 2 3 >board; echo \"open('$PWD/mark', 'w')\" >marks/a.py");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        for (gsize k = 0; k < G_N_ELEMENTS(options); k++)
            g_assert_cmpstr(sh("rm -f mark; %s %s >&2; ls mark", commands[i], options[k][0]).out, ==,
                            options[k][1]);
}

static void a_project_that_is_an_environment_shows_only_its_packages(void)
{
    scratch_file(
        "peek.py",
        "import glob, helper, sys\nfor part in 'src conf lib bin include pkg'.split():\n"
        "    try: print(open(f'{sys.prefix}/{part}/model.py').read())\n    except PermissionError: pass\nprint(helper.answer)");
    assert_verdict(
        "python3 -m venv --without-pip 'pro[j]ect'; cd pro?j?ect; for d in src conf lib bin include pkg; do mkdir -p $d; echo CANARY >$d/model.py; done;"
        "echo 'answer = \"happy sad\"' >$(echo lib/python*)/site-packages/helper.py; PATH=$PWD/bin:$PATH " CONFINED
        "../peek.py",
        "Accepted", "ect/bin/python3");
}

/* As conda's are: the compiler links against its own lib, and the interpreter reads a file of the prefix. */
static void a_program_finds_what_came_with_its_compiler(void)
{
    scratch_file(
        "gcc",
        "#!/bin/sh\nprefix=${0%/bin/*}; cat $prefix/ssl/openssl.cnf && exec /usr/bin/gcc \"$@\" -L$prefix/lib -Wl,-rpath,$prefix/lib -lown\n");
    scratch_file("own.c", "const char *own = \"happy sad\";");
    scratch_file("uses.c", "#include <stdio.h>\nextern const char *own;\nint main(void) { puts(own); }");
    assert_verdict(
        "mkdir -p env/bin env/lib env/ssl env/conda-meta; touch env/ssl/openssl.cnf; install gcc env/bin; gcc -shared -o env/lib/libown.so own.c;"
        "PATH=$PWD/env/bin:$PATH " CONFINED "--sandbox uses.c",
        "Accepted", "");
}

static void a_kernel_that_cannot_confine_runs_nothing_unasked(void)
{
    hide_landlock();
    sh("mkdir class; echo \"open('$PWD/ran', 'w')\" >class/a.py");
    assert_no_verdict(CONFINED "class/a.py", "This kernel cannot confine");
    assert_no_verdict("gridwalk-cli grade --problem beer class", "With --no-sandbox");
    assert_no_verdict(CONFINED "class/a.py", "With --no-sandbox");
    assert_no_verdict("gridwalk-cli sweep --input $C/beer-sample.txt class/a.py", "With --no-sandbox");
    assert_no_verdict("gridwalk --export a.png --solution class/a.py $C/beer-sample.txt",
                      "With --no-sandbox");
    g_assert_false(g_file_test(scratch("ran"), G_FILE_TEST_EXISTS));
    assert_contains(sh("gridwalk-cli grade --problem beer --no-sandbox --json class").out,
                    "\"sandbox\": false");
    g_assert_true(g_file_test(scratch("ran"), G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_refusal_is_named_and_nothing_leaks);
    ADD_TEST(it_gets_only_so_many_files_and_processes);
    ADD_TEST(a_toolchain_at_home_works_and_the_rest_of_home_stays_shut);
    ADD_TEST(programs_bring_their_own_parts_in);
    ADD_TEST(every_command_confines_unless_that_is_declined_last);
    ADD_TEST(a_project_that_is_an_environment_shows_only_its_packages);
    ADD_TEST(a_program_finds_what_came_with_its_compiler);
    ADD_TEST(a_kernel_that_cannot_confine_runs_nothing_unasked);
    return g_test_run();
}
