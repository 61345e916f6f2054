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

static void a_program_keeps_its_lines_in_any_kind_of_block(void)
{
    static const struct {
        const char *post;
        int line;
    } posts[] = {
        {"Mine:\n\n```py\nif int(input()) < 1:\n    print(1)\n```\nWhy?\n", 4},
        {"- Mine:\n\n  ~~~\n\n  if int(input()) < 1:\n      print(1)\n  ~~~\n", 5},
        {"> ```python\r\n> if int(input()) < 1:\r\n>     print(1)\r\n> ```\r\n", 2},
        {"Mine:\n\n    if int(input()) < 1:\n        print(1)\n\nWhy?\n", 3},
        {"Mine:\n\n<pre><code>\n<b>if</b> int(input()) &lt; 1:<br>&nbsp; &nbsp; print(1)</code></pre>\n", 4},
        {"<!doctype html>\n<table><tr>\n\n    <td><pre>if int(input()) &lt; 1:\n    print(1)</pre>\n", 4},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(posts); i++) {
        const GwLanguage *language = NULL;
        g_test_message("%s", posts[i].post);
        g_assert_true(gw_is_post(NULL, posts[i].post));
        g_autofree char *code = gw_posted_program(posts[i].post, NULL, 0, &language, NULL);
        g_assert_cmpuint(strspn(code, "\n"), ==, posts[i].line - 1);
        g_assert_cmpstr(g_strstrip(code), ==, "if int(input()) < 1:\n    print(1)");
        g_assert_true(language == gw_language_find("python"));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(no_program_is_taken_for_a_post);
    ADD_TEST(a_program_keeps_its_lines_in_any_kind_of_block);
    return g_test_run();
}
