/* Telling a program from a post about one, when there is no file name to go by. */
#include "core/source/posted-programs.h"
#include "tests/support/support.h"

static void no_program_is_taken_for_a_post(void)
{
    const Ran found = sh("cd '%s' && find data/starters tests/solutions tests/cases -type f | "
                         "grep -E '\\.(c|cpp|py|java|js|kt|go|rs)$'",
                         source_path("."));
    g_auto(GStrv) paths = g_strsplit(found.out, "\n", -1);
    g_assert_cmpuint(g_strv_length(paths), >, 50);
    for (char **path = paths; **path != '\0'; path++)
        if (gw_is_post(NULL, contents_of(source_path(*path))))
            g_test_fail_printf("%s is taken for a post", *path);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(no_program_is_taken_for_a_post);
    return g_test_run();
}
