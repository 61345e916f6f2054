/* The manual tells the truth, and the translation is whole and changes nothing that a script reads. */
#include "tests/support/support.h"

/* In a `console` block, a line that starts with "$ " is run, and must print the lines that follow it. */
static int run_examples(const char *page)
{
    g_autoptr(GRegex) blocks = g_regex_new("(?<=```console\\n).*?(?=```)", G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int commands = 0;
    for (g_regex_match(blocks, contents_of(page), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *block = g_match_info_fetch(match, 0);
        g_auto(GStrv) examples = g_regex_split_simple("^\\$ ", block, G_REGEX_MULTILINE, 0);
        for (char **example = examples + 1; *example != NULL; example++, commands++) {
            g_auto(GStrv) parts = g_strsplit(*example, "\n", 2);
            const Ran ran = sh("%s", parts[0]);
            g_assert_cmpstr(ran.err, ==, "");
            g_assert_cmpstr(ran.out, ==, parts[1]);
            g_assert_cmpint(ran.status, ==, 0);
        }
    }
    return commands;
}

static void every_example_prints_what_the_manual_shows(void)
{
    g_auto(GStrv) pages = g_strsplit(
        sh("ln -s '%1$s/data' '%1$s/tests' .; ls '%1$s'/README.md '%1$s'/docs/*.md", source_path(".")).out,
        "\n", -1);
    int commands = 0;
    for (char **page = pages; **page != '\0'; page++)
        commands += run_examples(*page);
    g_assert_cmpint(commands, >=, 15);
}

static void every_link_and_option_is_there(void)
{
    g_assert_cmpstr(
        sh("cd '%s'; for page in README.md CHANGELOG.md docs/*.md; do grep -oP '\\]\\(\\K[^)#]+' $page | while read -r link; do [ -e $(dirname $page)/$link ] || echo $link; done; done",
           source_path("."))
            .out,
        ==, "");
    const Ran ran = sh(
        "man='%s'; check() { page=$1; shift; \"$@\" --help | grep -oP '^ +(-., )?\\K--[a-z-]+' | while read -r option; do"
        " tr -d '\\\\' <$man/$page.1 | grep -qe $option && echo known || echo $option; done; };"
        "(check gridwalk gridwalk; for c in $(gridwalk-cli --help | awk 'NR > 2 && !NF { exit } NR > 2 { print $1 }'); do"
        " grep -q \"^.BR $c \" $man/gridwalk-cli.1 || echo $c; check gridwalk-cli gridwalk-cli $c; done) | sort | uniq -c | awk '{ print ($1 > 100 ? \"many\" : \"\"), $2 }'",
        source_path("data/man"));
    g_assert_cmpstr(ran.out, ==, "many known\n");
}

static void every_string_has_a_korean_translation(void)
{
    const Ran ran =
        sh("L='%s'; $L/template >all.pot && msgcmp $L/ko.po all.pot && msgfmt --check -o /dev/null $L/ko.po",
           source_path("data/locale"));
    g_assert_cmpstr(ran.err, ==, "");
    g_assert_cmpint(ran.status, ==, 0);
}

static void korean_changes_messages_and_nothing_else(void)
{
    g_assert_cmpint(sh("mkdir locales && localedef -i ko_KR -f UTF-8 locales/ko_KR.UTF-8").status, ==, 0);
    const char *korean = "export LOCPATH=$PWD/locales LC_ALL=ko_KR.UTF-8";
    const char *outputs =
        "for p in navigation knight beer; do gridwalk-cli generate --problem $p >in; gridwalk-cli solve in; gridwalk-cli convert in o.gridwalk; cksum o.gridwalk; done;"
        "gridwalk-cli check --problem beer --command 'echo sad' | head -1; gridwalk-cli check --problem beer --json --command 'sh -c \"kill -SEGV $$\"' | sed 's/\"cpu_ms.*//'";
    const char *english = sh("%s", outputs).out;
    assert_contains(english, "Segmentation fault");
    g_assert_cmpstr(sh("%s; %s", korean, outputs).out, ==, english);
    assert_contains(sh("%s; echo 5 1 1 1 2 3 | gridwalk-cli solve --explain", korean).out, "나이트");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_example_prints_what_the_manual_shows);
    ADD_TEST(every_link_and_option_is_there);
    ADD_TEST(every_string_has_a_korean_translation);
    ADD_TEST(korean_changes_messages_and_nothing_else);
    return g_test_run();
}
