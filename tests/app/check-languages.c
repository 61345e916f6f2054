/* Telling what was handed in, and building it as a judge would. */
#include "tests/support/support.h"

#define ANSWERS "print('happy\\nsad')\n"

static void two_programs_are_refused_and_modules_are_not(void)
{
    scratch_file("good.py", ANSWERS);
    scratch_file("bad.py", "print('sad')");
    scratch_file("main.py", "import good");
    scratch_file("one.c", "#include \"say.h\"\nint main(void) { say(); }");
    scratch_file("say.h", "void say(void);");
    scratch_file("say.c", "#include <stdio.h>\nvoid say(void) { puts(\"happy\\nsad\"); }");
    assert_no_verdict(ON_THE_SAMPLE " good.py bad.py", "“good.py” and “bad.py” are two programs");
    assert_no_verdict(ON_THE_SAMPLE " one.c $C/one-line.c", "are two programs");
    assert_no_verdict(ON_THE_SAMPLE " good.py one.c", "are two programs");
    assert_no_verdict(
        "cp $S/navigation.cpp n.cpp; gridwalk-cli check --problem navigation n.cpp $S/navigation.cpp",
        "are two programs");
    assert_verdict(ON_THE_SAMPLE " good.py main.py", "Accepted", "main.py");
    assert_verdict(ON_THE_SAMPLE " say.c say.h one.c", "Accepted", "say.c");
}

static void a_known_ending_is_never_taken_for_another_language(void)
{
    assert_no_verdict(ON_THE_SAMPLE " $C/walk.swift", "is Swift, for which Gridwalk has no commands");
    assert_no_verdict(ON_THE_SAMPLE " $C/notebook.ipynb", "is a Jupyter notebook");
}

static void the_user_can_add_a_language_or_change_one(void)
{
    sh("mkdir -p own/gridwalk; echo 'echo happy; echo sad' >a.shell");
    scratch_file("a.py", "import sys\nprint(sys.flags.optimize)");
    scratch_file("own/gridwalk/languages.ini",
                 "[shell]\nextensions=shell\nrun=sh {source}\n[python]\nrun=python3 -OO {source}\n");
    assert_verdict("XDG_CONFIG_HOME=$PWD/own " ON_THE_SAMPLE " a.shell", "Accepted", "sh ");
    assert_verdict("XDG_CONFIG_HOME=$PWD/own " ON_THE_SAMPLE " a.py", "Wrong Answer", "yours 2");
    scratch_file("own/gridwalk/languages.ini", "[shell]\nrun=sh '{source}\n");
    assert_no_verdict("XDG_CONFIG_HOME=$PWD/own " ON_THE_SAMPLE " a.py", "languages.ini");
}

static void a_post_gives_its_one_program_or_a_choice(void)
{
    assert_verdict(ON_THE_SAMPLE " $C/post.md", "Accepted", "post.md");
    scratch_file("two.md",
                 "First:\n```python\nimport sys\nprint(1 // 0)\n```\nBetter:\n```py\nimport sys\n" ANSWERS
                 "```\n");
    assert_no_verdict(ON_THE_SAMPLE " two.md", "--program");
    assert_verdict(ON_THE_SAMPLE " --program 1 two.md", "Runtime Error", "two.md\", line 4");
    assert_verdict(ON_THE_SAMPLE " --program 2 two.md", "Accepted", "");
}

static void another_standard_is_tried_and_named(void)
{
    assert_verdict(ON_THE_SAMPLE " $C/cpp20-ranges.cpp", "Accepted", "judged with -std=gnu++20");
    assert_verdict(ON_THE_SAMPLE " $C/cpp14-visit.cpp", "Accepted", "judged with -std=gnu++14");
    scratch_file("old.c", "int n;\nmain() { say(); return 0; }");
    scratch_file("older.c", "int n;\nsay() { puts(\"happy\\nsad\"); }");
    assert_verdict(ON_THE_SAMPLE " old.c older.c", "Accepted", "-fcommon");
}

static void korean_sources_build(void)
{
    scratch_file("answer.h", "#define ANSWER \"happy\\nsad\"\n");
    scratch_file("utf8.c",
                 "// 맥주\n#include <stdio.h>\n#include \"answer.h\"\nint main(void) { puts(ANSWER); }");
    assert_verdict("iconv -t CP949 utf8.c >cp949.c; " ON_THE_SAMPLE " cp949.c", "Accepted", "");
    scratch_file(
        "9205.java",
        "public class 맥주 { public static void main(String[] a) { System.out.println(\"happy\\nsad\"); } }");
    assert_verdict("LC_ALL=C " ON_THE_SAMPLE " 9205.java", "Accepted", "");
}

static void java_is_told_that_it_is_on_a_judge(void)
{
    assert_verdict(ON_THE_SAMPLE " $C/online-judge-property.java", "Accepted", "-DONLINE_JUDGE=1");
}

static void anna_and_bruno_may_be_python_and_still_run_apart(void)
{
#define ON_AN_ISLAND \
    "gridwalk-cli generate --problem navigation --kind samples --seed 0 | gridwalk-cli check --problem navigation --input -"
    assert_verdict(ON_AN_ISLAND " $C/navigation.py", "Accepted : Maximum value = 404", "");
    assert_verdict(
        "sed 's/^    for r in range(N):/    global kept; kept = 1\\n&/; s/return actions/return actions * kept/' $C/navigation.py >shares.py;" ON_AN_ISLAND
        " shares.py",
        "Runtime Error", "name 'kept' is not defined");
    assert_verdict("sed 's/else 4$/else 0/' $C/navigation.py >stays.py;" ON_AN_ISLAND " stays.py",
                   "Wrong Answer [7]", "He says “east”");
}

/* The compiler is a script, so that it can change and still be gcc. */
static void a_precompiled_header_is_made_once_and_follows_the_compiler(void)
{
#define CACHED "export XDG_CACHE_HOME=$PWD/cache XDG_CONFIG_HOME=$PWD/cached PATH=$PWD/bin:$PATH;"
#define CHECK_IT ON_THE_SAMPLE " small.cpp"
    sh("mkdir -p bin cached/gridwalk; printf '#!/bin/sh\\nexec %%s \"$@\"\\n' $(command -v g++) >bin/g++; chmod +x bin/g++;"
       "printf '[c++]\\nprecompile=cstdio\\n' >cached/gridwalk/languages.ini");
    scratch_file("small.cpp", "#include <cstdio>\nint main() { std::puts(\"happy\\nsad\"); }");
    const char *await =
        "timeout 100 sh -c 'until [ $(ls cache/gridwalk/headers/*/*.gch | wc -l) = $0 ]; do sleep 0.1; done'";
    g_assert_null(strstr(
        assert_verdict(CACHED CHECK_IT " >/dev/null & " CHECK_IT "; wait $!", "Accepted", "").out, "error"));
    g_assert_cmpint(sh("%s 2", await).status, ==, 0);
    assert_verdict(CACHED CHECK_IT, "Accepted", "cache/gridwalk/headers/");
    assert_verdict(CACHED "for f in cache/gridwalk/headers/*/*.gch; do truncate -s 9000 $f; done;" CHECK_IT,
                   "Accepted", "");
    g_assert_null(strstr(assert_verdict(CACHED "echo >>bin/g++;" CHECK_IT, "Accepted", "").out, "headers/"));
    g_assert_cmpint(sh("%s 4", await).status, ==, 0);
}

/* The compilers here may be too old for these, so each is a script that takes only the newest. */
static void the_newest_standards_are_tried(void)
{
    sh("mkdir new; for tool in g++ rustc; do printf '#!/bin/sh\\ncase \"$*\" in *++23*|*=2024*) ;; *) exit 1;; esac\\n"
       "while [ $1 != -o ]; do shift; done; printf \"#!/bin/sh\\\\necho happy; echo sad\" >$2; chmod +x $2' >new/$tool; done; chmod +x new/*; echo 1 | tee new.cpp >new.rs");
    assert_verdict("PATH=$PWD/new:$PATH " ON_THE_SAMPLE " new.cpp", "Accepted", "judged with -std=gnu++23");
    assert_verdict("PATH=$PWD/new:$PATH " ON_THE_SAMPLE " new.rs", "Accepted", "judged with --edition=2024");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(two_programs_are_refused_and_modules_are_not);
    ADD_TEST(a_known_ending_is_never_taken_for_another_language);
    ADD_TEST(the_user_can_add_a_language_or_change_one);
    ADD_TEST(a_post_gives_its_one_program_or_a_choice);
    ADD_TEST(another_standard_is_tried_and_named);
    ADD_TEST(korean_sources_build);
    ADD_TEST(java_is_told_that_it_is_on_a_judge);
    ADD_TEST(anna_and_bruno_may_be_python_and_still_run_apart);
    ADD_TEST(a_precompiled_header_is_made_once_and_follows_the_compiler);
    ADD_TEST(the_newest_standards_are_tried);
    return g_test_run();
}
