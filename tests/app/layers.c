/* The rules of docs/architecture.md that the compiler alone would not hold anyone to. */
#include "tests/support/support.h"

static const char *grep(const char *pattern, const char *where)
{
    const Ran ran =
        sh("cd '%s' && grep -rlE --include='*.[ch]' '%s' %s | sort", source_path("."), pattern, where);
    g_assert_cmpstr(ran.err, ==, "");
    return ran.out;
}

static void includes_point_one_way(void)
{
    g_assert_cmpstr(grep("#include [<\"](ui|app|tests|gtk|gdk|gio|cairo|pango|glib-object)", "core"), ==, "");
    g_assert_cmpstr(grep("#include [<\"](app|tests|gtk|gdk|ui/[^d]|ui/d[^r])", "ui/draw"), ==, "");
    g_assert_cmpstr(grep("#include \"(app|tests)", "ui"), ==, "");
    g_assert_cmpstr(grep("#include [<\"](ui|gtk|gio|cairo)", "app/cli"), ==, "");
    assert_contains(grep("#include [<\"](gtk)", "ui"), "ui/widgets/widgets.h");
}

static void only_the_catalogs_name_a_problem(void)
{
    const char *shared = "core ui | grep -vE 'navigation|knight|beer'";
    g_assert_cmpstr(grep("gw_(navigation|knight|beer)|/(navigation|knight|beer)[-/]", shared), ==,
                    "core/problems/catalog.c\nui/draw/problems/painters.c\nui/problems/page-kind.c\n");
}

static void the_core_prints_nothing(void)
{
    g_assert_cmpstr(grep("\\b(g_print|g_printerr|printf|fprintf|puts)\\(", "core"), ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(includes_point_one_way);
    ADD_TEST(only_the_catalogs_name_a_problem);
    ADD_TEST(the_core_prints_nothing);
    return g_test_run();
}
