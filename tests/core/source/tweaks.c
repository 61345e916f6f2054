/* The small changes that are tried on a source, and how they are woven into one. Nothing here is run. */
#include "core/source/tweaking/weaving.h"
#include "tests/support/support.h"

/* The doubt of the tweak after which some line reads so; or -1. */
static int doubt_of(const char *language, const char *source, const char *line)
{
    g_auto(GwTweaks) tweaks = gw_tweaks_find(source, gw_language_find(language));
    for (guint i = 0; i < tweaks.all->len; i++)
        if (g_str_equal(g_array_index(tweaks.all, GwTweak, i).text, line))
            return g_array_index(tweaks.all, GwTweak, i).doubt;
    return -1;
}

/* A language, a source, and what one of its lines may become. */
typedef const char *const Row[3];

static void assert_rows(const Row *rows, gsize count, gboolean is_offered)
{
    for (gsize i = 0; i < count; i++)
        if ((doubt_of(rows[i][0], rows[i][1], rows[i][2]) >= 0) != is_offered)
            g_test_fail_printf("“%s” from “%s”", rows[i][2], rows[i][1]);
}

static void common_slips_are_undone(void)
{
    static const Row rows[] = {
        {"c", "if (a < n) f();", "if (a <= n) f();"},
        {"c", "if (a < n && b < n) f();", "if (a <= n && b <= n) f();"},
        {"c", "if (a < n && b < n) f();", "if (a < n) f();"},
        {"c", "if (a < n || b < n) f();", "if (a < n && b < n) f();"},
        {"c", "if (a = n) f();", "if (a == n) f();"},
        {"c", "if (t[a] && a < n) f();", "if (a < n && t[a]) f();"},
        {"c", "int d[] = {1, 2, 2, -1};", "int d[] = {1, -2, 2, -1};"},
        {"c", "int t[500][500];", "int t[501][501];"},
        {"c", "int a, b, c, d;\nt[a][b] = 1;\nu[c][d] = 0;", "t[c][d] = 1;"},
        {"c", "t[a][b] = 1;", "t[b][a] = 1;"},
        {"c", "t[a][b] = 1;", "t[a - 1][b - 1] = 1;"},
        {"c", "s = a - b + c;", "s = abs(a - b) + c;"},
        {"c", "s = f(a + 1);", "s = f(a);"},
        {"c", "scanf(\"%d\", n);", "scanf(\"%d\", &n);"},
        {"c", "puts(a ? \"yes\" : \"no\");", "puts(a ? \"no\" : \"yes\");"},
        {"c++", "p = q.back(); q.pop_back();", "p = q.front(); q.pop_front();"},
        {"c", "int q[9], a, b;\nf(a, q[--b]);", "f(a, q[a++]);"},
        {"python", "q.append(t[a])", "q.append(a)"},
        {"c++", "cin >> a >> b;", "cin >> b >> a;"},
        {"java", "s = Math.abs(a + b);", "s = Math.abs(a) + Math.abs(b);"},
        {"java", "Scanner in; int a, b;\nif (in.ok(a)) f(b);", "if (in.ok(b)) f(b);"},
        {"javascript", "const p = q.pop()", "const p = q.shift()"},
        {"javascript", "t = Array(n).fill(Array(n).fill(0));",
         "t = Array(n).fill().map(() => Array(n).fill(0));"},
        {"go", "import (\n\"fmt\"\n)\nif a < n && !t[a] {\n}", "if a < n && t[a] {"},
        {"python", "a, b = q.pop()", "a, b = q.popleft()"},
        {"python", "if 0 <= a < n and 0 <= b < n:\n  f()", "if 1 <= a <= n and 1 <= b <= n:"},
        {"python", "if a in s:\n  f()", "if a not in s:"},
        {"python", "t = [[0] * n] * n", "t = [[0] * n for _ in range(n)]"},
        {"python", "for a in s:\n  f(a)\n  print(s)\n", "print(s)"},
        {"python", "for a in s:\n  if a:\n    f(a)\n  g(a)\n", "    g(a)"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows), TRUE);
}

static void a_line_keeps_its_looks(void)
{
    static const Row rows[] = {
        {"c", "\tif(a<n)  f(); // a < n\r\n", "\tif(a<=n)  f(); // a < n"},
        {"c", "s=t[a];", "s=t[a+1];"},
        {"c", "s = 2 * a + b;", "s = 2 * (a + 1) + b;"},
        {"python", "while q:\n    q.pop()  # 하나\n", "    q.popleft()  # 하나"},
        {"python", "if a:\n    f()\ng()", "    pass"},
        {"python", "for a in s:\n  if a: continue  # why\n  f()", "    # why"},
        {"c", "while (a) {\n  if (b) continue;\n}", ""},
        {"c", "if (b)\n  f();\ng();", "  {}"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows), TRUE);
}

static void what_is_no_code_or_cannot_compile_is_left_alone(void)
{
    static const Row rows[] = {
        {"c", "f(); // a < n", "f(); // a <= n"},
        {"c", "puts(\"a < n\");", "puts(\"a <= n\");"},
        {"c++", "#include <queue>\nint a;", "#include <=queue>"},
        {"c++", "queue<int> q;", "queue<=int> q;"},
        {"c", "void f() { int a; }\nvoid g(int b) { h(b); }", "void g(int b) { h(a); }"},
        {"c", "int a;\nint b = a;", "int b = b;"},
        {"java", "int a; boolean b;\nf(a);", "f(b);"},
        {"c", "int f() {\nreturn g();\n}", "break;"},
        {"c", "if (a < n f();", "if (a <= n f();"},
    };
    assert_rows(rows, G_N_ELEMENTS(rows), FALSE);
}

static void the_likeliest_come_first(void)
{
    const char *source = "if (a < n) f();";
    g_assert_cmpint(doubt_of("c", source, "if (a <= n) f();"), <,
                    doubt_of("c", source, "if (a < n + 1) f();"));
    g_assert_cmpint(doubt_of("c", source, "if (a < n + 1) f();"), <, doubt_of("c", source, "if (true) f();"));
    g_auto(GwTweaks) tweaks =
        gw_tweaks_find(contents_of(source_path("tests/solutions/beer.java")), gw_language_find("java"));
    g_assert_cmpuint(tweaks.all->len, >, 100);
    for (guint i = 1; i < tweaks.all->len; i++)
        g_assert_cmpint(g_array_index(tweaks.all, GwTweak, i - 1).doubt, <=,
                        g_array_index(tweaks.all, GwTweak, i).doubt);
}

static void a_swap_is_likelier_where_the_order_is_the_odd_one_out(void)
{
    const char *source = "a, b = f()\nt[a][b] = 0\nprint(u[b][a])\nv[a][b] = 0\n";
    g_assert_cmpint(doubt_of("python", source, "print(u[a][b])"), >, 0);
    g_assert_cmpint(doubt_of("python", source, "print(u[a][b])"), <,
                    doubt_of("python", source, "b, a = f()"));
}

static void what_variables_are_called_does_not_matter(void)
{
    g_autoptr(GString) source = g_string_new(contents_of(source_path("tests/solutions/knight.py")));
    g_auto(GwTweaks) before =
        gw_tweaks_find(contents_of(source_path("tests/solutions/knight.py")), gw_language_find("python"));
    g_assert_cmpuint(g_string_replace(source, "distance", "zzzzzzzz", 0), >, 0);
    g_auto(GwTweaks) after = gw_tweaks_find(source->str, gw_language_find("python"));
    g_assert_cmpuint(after.all->len, ==, before.all->len);
    for (guint i = 0; i < before.all->len; i++) {
        g_autoptr(GString) line = g_string_new(g_array_index(before.all, GwTweak, i).text);
        g_string_replace(line, "distance", "zzzzzzzz", 0);
        g_assert_cmpstr(g_array_index(after.all, GwTweak, i).text, ==, line->str);
    }
}

static GPtrArray *list_all(const GwTweaks *tweaks)
{
    GPtrArray *list = g_ptr_array_new();
    for (guint i = 0; i < tweaks->all->len; i++)
        g_ptr_array_add(list, &g_array_index(tweaks->all, GwTweak, i));
    return list;
}

/* As a source is while it is being typed. A splice and the line that it gives must agree. */
static void any_part_of_a_source_can_be_tweaked_and_woven(void)
{
    static const char *const paths[] = {"tests/solutions/knight.py", "tests/solutions/beer.java",
                                        "tests/cases/one-line.c", "tests/cases/walk.rs"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 80; round++) {
        const char *path = paths[round % G_N_ELEMENTS(paths)];
        g_autoptr(GString) text = g_string_new(contents_of(source_path(path)));
        for (int cut = 0; cut < round / 2; cut++) {
            const int at = g_rand_int_range(random, 0, (int)text->len);
            if (strchr("()[]{}", text->str[at]) == NULL && (guchar)text->str[at] < 0x80)
                text->str[at] = " ,;=<.-:#\n"[g_rand_int_range(random, 0, 10)];
        }
        g_auto(GwTweaks) tweaks = gw_tweaks_find(text->str, gw_language_of_path(path));
        g_autoptr(GPtrArray) list = list_all(&tweaks);
        for (guint i = 0; i < list->len; i++) {
            const GwTweak *tweak = list->pdata[i];
            g_autoptr(GString) spliced = g_string_new(NULL);
            gw_tweak_append(tweak, text->str, 0, (int)text->len, spliced);
            g_autofree char *replaced = gw_text_with_line(text->str, tweak->line, tweak->text);
            g_assert_true(*tweak->text == '\0' || g_str_equal(spliced->str, replaced));
        }
        g_autoptr(GwWeaving) weaving = gw_weaving_new(&tweaks.tokens, gw_language_find("c"), list);
        g_free(gw_weaving_write(weaving));
    }
}

static GwWovenState state_of(const GwWeaving *weaving, const GPtrArray *tweaks, const char *line)
{
    for (guint i = 0; i < tweaks->len; i++)
        if (g_str_equal(((const GwTweak *)tweaks->pdata[i])->text, line))
            return gw_weaving_state(weaving, i);
    g_error("no tweak gives “%s”", line);
}

static void an_error_takes_out_only_its_own_tweak(void)
{
    const GwLanguage *language = gw_language_find("c++");
    g_auto(GwTweaks) tweaks = gw_tweaks_find(
        "const int M = 9;\nconst int K = 5;\nint t[M];\nvoid f(int a) {\nif (a < K) g();\n}\n", language);
    g_autoptr(GPtrArray) list = list_all(&tweaks);
    g_autoptr(GwWeaving) weaving = gw_weaving_new(&tweaks.tokens, language, list);
    g_assert_cmpint(state_of(weaving, list, "const int M = 10;"), ==, GW_NOT_WOVEN);
    g_assert_cmpint(state_of(weaving, list, "const int K = 6;"), ==, GW_WOVEN);

    g_autofree char *text = gw_weaving_write(weaving);
    int line = 0;
    g_free(gw_text_find(text, "(a <= K)", &line));
    g_assert_true(gw_weaving_unravel(weaving, gw_phrase("a.cpp:%d:7: error: no\n", line).text));
    g_assert_cmpint(state_of(weaving, list, "if (a <= K) g();"), ==, GW_UNRAVELLED);
    g_assert_cmpint(state_of(weaving, list, "if (a > K) g();"), ==, GW_WOVEN);
    g_autofree char *again = gw_weaving_write(weaving);
    g_assert_null(strstr(again, "a <= K"));
    g_assert_false(gw_weaving_unravel(weaving, "a.cpp:1:1: error: no\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(common_slips_are_undone);
    ADD_TEST(a_line_keeps_its_looks);
    ADD_TEST(what_is_no_code_or_cannot_compile_is_left_alone);
    ADD_TEST(the_likeliest_come_first);
    ADD_TEST(a_swap_is_likelier_where_the_order_is_the_odd_one_out);
    ADD_TEST(what_variables_are_called_does_not_matter);
    ADD_TEST(any_part_of_a_source_can_be_tweaked_and_woven);
    ADD_TEST(an_error_takes_out_only_its_own_tweak);
    return g_test_run();
}
