/* Solutions to the problems that come as files, in the ways that people post them, and with mistakes planted.
 * With -m slow, also those that take many seconds. */
#include "tests/support/support.h"

typedef struct {
    const char *file, *edit; /* for sed */
    const char *verdict, *says, *does_not_say;
    gboolean is_slow;
} Posted;

static const Posted programs[] = {
    {"paintings.py", "", "Accepted", ""},
    {"maze.cpp", "", "Accepted", ""},
    {"cabbages.py", "/setrecursionlimit/d", "Runtime Error", "RecursionError"},
    {"paintings.py", "s/, default=0//", "Runtime Error", "ValueError"},
    {"fire.py", "s/+ 1 < fire/+ 1 <= fire/", "Wrong Answer", "at the same time as its rival"},
    {"monkey.py", "s/if z < k:/if z < k - 1:/", "Wrong Answer", "", "whatever its state"},
    {"flood.py", "s/range(0, max/range(1, max/", "Wrong Answer", "a flood that is never absent"},
    {"tomatoes.py", "s/q = deque()/q = []/; s/popleft()/pop(0)/", "Time Limit", "", .is_slow = TRUE},
    {"maze.cpp",
     "s/^ *d.nx..ny. = .*//; s/|| d.nx..ny.) continue;/|| a[nx][ny] > 1) continue; d[nx][ny] = d[x][y] + 1;/; s/q.pop();/& a[x][y] = 2;/",
     "", "Limit Exceeded", .is_slow = TRUE},
    {"cabbages.py", "", "Accepted", "", .is_slow = TRUE},
    {"distances.java", "", "Accepted", "", .is_slow = TRUE},
    {"distances.py", "", "Accepted", "", .is_slow = TRUE},
    {"fire.py", "", "Accepted", "", .is_slow = TRUE},
    {"flood.py", "", "Accepted", "", .is_slow = TRUE},
    {"monkey.py", "", "Accepted", "", .is_slow = TRUE},
    {"one-wall.py", "", "Accepted", "", .is_slow = TRUE},
    {"paintings.c", "", "Accepted", "", .is_slow = TRUE},
    {"tomatoes.py", "", "Accepted", "", .is_slow = TRUE},
};

static void it_gets_its_verdict(gconstpointer data)
{
    const Posted *posted = data;
    /* A wrong program needs a budget, to be shrunk in. */
    g_autofree char *command = g_strdup_printf(
        "f=%s; sed '%s' \"$C/posted/$f\" >$f && gridwalk-cli check --no-line --budget %s --problem ${f%%.*} $f",
        posted->file, posted->edit, g_str_equal(posted->verdict, "Wrong Answer") ? "10" : "0.001");
    const Ran ran = assert_verdict(command, posted->verdict, posted->says);
    g_assert_true(posted->does_not_say == NULL || strstr(ran.out, posted->does_not_say) == NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(programs); i++)
        if (!programs[i].is_slow || g_test_slow())
            g_test_add_data_func(gw_phrase("/it_gets_its_verdict/%d-%s", i, programs[i].file).text,
                                 &programs[i], it_gets_its_verdict);
    return g_test_run();
}
