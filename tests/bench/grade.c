/* A class of 40, graded at once and checked one by one; graded again; and the memory of a class ten times as
 * large. */
#include <stdio.h>

#include "core/base/install.h"
#include "tests/bench/bench.h"

/* Half are right. 14 are in C++, 12 in Python, 10 in Java and 4 in C. */
static const char make_class[] =
    "S='%s'; mkdir class; cd class; n=0; add() { n=$((n + 1)); (cat; echo \"$2 $n\") >s$n.$1; };"
    "py() { gridwalk-cli starter --problem beer --language python --solved; };"
    "for m in NONE NONE NONE NONE NONE NONE NONE LESS_THAN KEEPS_MARKS STRAIGHT_LINE NEAREST IN_ORDER ROUNDS_DOWN BACKTRACKS; do"
    " (echo '#include <bits/stdc++.h>'; echo \"#define MISTAKE $m\"; cat $S/solutions/beer.cpp) >../one; add cpp // <../one; done;"
    "for e in '' '' '' '' '' '' 's/<= 1000/< 1000/' 's/abs(to_x - x)/to_x - x/' 's/<= 1000/<= 1049/' 's/seen.-1./seen[9]/' 's/^def/de/' 's/popleft()/copy()[0]/'; do py | sed \"$e\" >../one; add py '#' <../one; done;"
    "for e in '' '' '' '' '' '' 's/<= 1000/< 1000/' 's/<= 1000/<= 1049/' 's/1000/999/' 's/;$//'; do sed \"$e\" $S/solutions/beer.java >../one; add java // <../one; done;"
    "for f in one-line.c slow-unmark.c scanf_s.c; do add c // <$S/cases/$f; done; echo 'int main(void) { for (;;); }' >../one; add c // <../one";

/* Each submission in turn gains a comment, so the figure does not depend on which one is chosen. */
static void grade_again(const char *const *grade, Cost first)
{
    g_autoptr(GArray) times = samples_new();
    const Cost unchanged = time_process(grade, "/dev/null", scratch("again"));
    g_assert_cmpstr(contents_of(scratch("again")), ==, contents_of(scratch("together")));
    for (int i = 1; i <= 40; i++) {
        sh("f=$(echo class/s%d.*); echo \"$(tail -1 $f) again\" >>$f", i);
        const Cost one = time_process(grade, "/dev/null", scratch("again"));
        g_array_append_val(times, one.milliseconds);
    }
    const double usual = median(times);
    const double slowest = g_array_index(times, double, times->len - 1);
    printf(
        "| 40 submissions | first | none changed | one changed | the slowest one | aim |\n| --- | --- | --- | --- | --- | --- |\n"
        "| beer | %.0f s | %.2f s | %.1f s, %.1f %% | %.1f s, %.1f %% | 10 %% %s |\n\n",
        first.milliseconds / 1000, unchanged.milliseconds / 1000, usual / 1000,
        100 * usual / first.milliseconds, slowest / 1000, 100 * slowest / first.milliseconds,
        verdict_on(10 * usual < first.milliseconds));
    fflush(stdout);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *cli = gw_install_program("gridwalk-cli");
    g_assert_cmpstr(sh(make_class, source_path("tests")).err, ==, "");
    const char *const grade[] = {
        "sh", "-c", "\"$0\" grade --problem beer --json \"$1\" 2>/dev/null", cli, scratch("class"), NULL};
    const char *const check[] = {
        "sh",
        "-c",
        "for i in $(seq 40); do \"$0\" check --problem beer --json \"$1\"/s$i.*; done; true",
        cli,
        scratch("class"),
        NULL};
    g_setenv("XDG_CACHE_HOME", scratch("cache of grade"), TRUE);
    const Cost together = time_process(grade, "/dev/null", scratch("together"));
    grade_again(grade, together);
    g_setenv("XDG_CACHE_HOME", scratch("cache of check"), TRUE);
    const Cost in_turn = time_process(check, "/dev/null", scratch("in-turn"));
    const char *verdicts = "grep -o '\"verdict\": \"[^\"]*' %s";
    g_assert_cmpstr(sh(verdicts, "together").out, ==, sh(verdicts, "in-turn").out);
    printf(
        "| 40 submissions | `grade` | `check` on each | faster by | aim |\n| --- | --- | --- | --- | --- |\n| beer | %.0f s | %.0f s | %.2f× | 3× %s |\n",
        together.milliseconds / 1000, in_turn.milliseconds / 1000,
        in_turn.milliseconds / together.milliseconds,
        verdict_on(in_turn.milliseconds >= 3 * together.milliseconds));

    /* Its own peak, without the compilers'. */
    for (int size = 10; size <= 100; size *= 10)
        printf(
            "\nWith %d wrong programs, `grade` itself needs %s KiB.\n", size,
            sh("mkdir -p many; for i in $(seq %d); do echo 'main() { puts(\"sad\"); } //' $i >many/$i.c; done; gridwalk-cli grade --no-cache --problem beer many >/dev/null 2>&1 &"
               "while now=$(awk '/VmHWM/ { print $2 }' /proc/$!/status 2>/dev/null) && [ -n \"$now\" ]; do peak=$now; sleep 0.2; done; printf $peak",
               size)
                .out);
    return 0;
}
