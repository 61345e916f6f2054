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
    g_assert_cmpstr(grep("#include [<\"](ui|app|tests|gtk|gdk|adw|gio|cairo|pango|glib-object)", "core"), ==,
                    "");
    g_assert_cmpstr(grep("#include [<\"](app|tests|gtk|gdk|adw|ui/[^d]|ui/d[^r])", "ui/draw"), ==, "");
    g_assert_cmpstr(grep("#include \"(app|tests)", "ui"), ==, "");
    g_assert_cmpstr(grep("#include [<\"](ui|gtk|gio|cairo)", "app/cli"), ==, "");
    assert_contains(grep("#include [<\"](adwaita)", "ui"), "ui/widgets/widgets.h");
}

/* A line "from to" for each include, naming both files without their endings. */
static const char *list_includes(void)
{
    return scratch_file("includes",
                        sh("cd '%s' && grep -roE --include='*.[ch]' '^#include \"[^\"]+\\.h' core ui | "
                           "sed -E 's/\\.[ch]:#include \"/ /; s/\\.h$//'",
                           source_path("."))
                            .out);
}

static const char *const rooms[] = {
    "core/base",     "core/model",    "core/formats",     "core/source", "core/run",
    "core/build",    "core/inside",   "core/judge",       "core/grade",  "core/problems",
    "ui/draw/tools", "ui/draw/scene", "ui/draw/problems", "ui/draw",     "ui/widgets",
    "ui/work",       "ui/document",   "ui/program",       "ui/drafts",   "ui/board",
    "ui/panel",      "ui/solution",   "ui/dialogs",       "ui/problems", "ui/window",
};

static int room_of(const char *module)
{
    for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++)
        if (g_str_has_prefix(module, gw_phrase("%s/", rooms[i]).text))
            return (int)i;
    g_error("%s is in no room", module);
}

static void a_room_uses_only_those_before_it(void)
{
    g_auto(GStrv) words = g_strsplit_set(contents_of(list_includes()), " \n", -1);
    g_assert_cmpuint(g_strv_length(words), >, 1000);
    for (char **pair = words; pair[0] != NULL && pair[1] != NULL; pair += 2)
        if (room_of(pair[0]) < room_of(pair[1]))
            g_test_fail_printf("%s includes %s", pair[0], pair[1]);
    g_assert_cmpstr(grep("#include \"(ui/draw|core/[^b])", "ui/widgets"), ==, "");
}

static void no_modules_include_each_other(void)
{
    const Ran sorted = sh("tsort '%s'", list_includes());
    g_assert_cmpstr(sorted.err, ==, "");
    assert_contains(sorted.out, "ui/window/window");
    assert_contains(sorted.out, "core/judge/check");
}

static void each_folder_fits_on_a_screen(void)
{
    const Ran ran =
        sh("cd '%s'; find core ui app -name '*.[ch]' -printf '%%h\\n' | sort | uniq -c | sort -rn | head -1",
           source_path("."));
    g_test_message("%s", ran.out);
    g_assert_true(gw_range_holds((GwRange){1, 34}, g_ascii_strtoll(ran.out, NULL, 10)));
}

static void only_the_catalogs_name_a_problem(void)
{
    const char *shared = "core ui | grep -vE 'navigation|knight|beer'";
    g_assert_cmpstr(grep("gw_(navigation|knight|beer)|/(navigation|knight|beer)[-/]", shared), ==,
                    "core/problems/catalog.c\nui/draw/problems/painters.c\nui/problems/page-kind.c\n");
    g_assert_cmpstr(grep("Anna|Bruno", shared), ==, "");
}

static void the_core_prints_nothing(void)
{
    g_assert_cmpstr(grep("\\b(g_print|g_printerr|printf|fprintf|puts)\\(", "core"), ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(includes_point_one_way);
    ADD_TEST(a_room_uses_only_those_before_it);
    ADD_TEST(no_modules_include_each_other);
    ADD_TEST(each_folder_fits_on_a_screen);
    ADD_TEST(only_the_catalogs_name_a_problem);
    ADD_TEST(the_core_prints_nothing);
    return g_test_run();
}
