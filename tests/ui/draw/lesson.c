/* Lessons are played here by their own script, under node, and held against the figures of single steps. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "tests/support/support.h"

static const char *play(const char *actions)
{
    const Ran ran =
        sh("node --no-warnings '%s' lesson.html %s", source_path("tests/support/read-lesson.js"), actions);
    g_assert_cmpstr(ran.err, ==, "");
    return ran.out;
}

static void export(const char *out, const char *options)
{
    const Ran ran = sh("E='%s'; gridwalk --export %s %s", source_path("data/examples"), out, options);
    g_assert_cmpstr(ran.err, ==, "");
    g_assert_cmpint(ran.status, ==, 0);
}

static GdkPixbuf *render(const char *svg)
{
    g_assert_cmpint(sh("rsvg-convert -o drawn.png %s", svg).status, ==, 0);
    return gdk_pixbuf_new_from_file(scratch("drawn.png"), NULL);
}

static void assert_draws(const char *svg, const char *options)
{
    export("still.svg --no-caption", options);
    g_autoptr(GdkPixbuf) found = render(svg);
    g_autoptr(GdkPixbuf) expected = render("still.svg");
    g_assert_cmpmem(gdk_pixbuf_read_pixels(found), gdk_pixbuf_get_byte_length(found),
                    gdk_pixbuf_read_pixels(expected), gdk_pixbuf_get_byte_length(expected));
}

static void each_step_is_the_figure_of_that_step(void)
{
    static const char *const stories[] = {
        "--width 500 --story queue $E/knight-sample.txt",
        "--width 500 --story anna --locale ko $E/navigation-island.gridwalk",
        "--width 400 --no-inset $E/beer-town.txt",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(stories); i++) {
        export("lesson.html --steps 1-4", stories[i]);
        play("End a.svg ArrowLeft '#theme' b.svg narrow c.svg");
        assert_draws("a.svg", gw_phrase("--step 4 %s", stories[i]).text);
        assert_draws("b.svg", gw_phrase("--step 3 --theme dark %s", stories[i]).text);
    }
    assert_draws("c.svg", gw_phrase("--step 3 --theme dark %s", stories[2]).text);
}

static void keys_and_buttons_turn_the_steps(void)
{
    export("lesson.html", "--steps 2-5 --no-caption $E/beer-town.txt");
    g_autofree char *steps =
        g_strdelimit(g_strdup(play("ArrowLeft '#forward' PageDown End ArrowRight '#back' Home "
                                   "' ' wait ' ' wait '#play' wait wait wait '#play'")),
                     "\n", ',');
    g_autoptr(GString) expected = g_string_new(NULL);
    for (const char *step = "2345542233334552"; *step != '\0'; step++)
        g_string_append_printf(expected, "%c / 5 ,", *step);
    g_assert_cmpstr(steps, ==, expected->str);
}

static void a_hundred_steps_of_a_crowd_are_small(void)
{
    scratch_file("crowd", "160 1 1 1 160 160");
    export("lesson.html", "--steps 0-99 crowd");
    g_assert_cmpuint(strlen(contents_of(scratch("lesson.html"))), <, 400000);
    assert_contains(play("End PageUp a.svg"), "98 / 99 Ring 98 ");

    /* librsvg takes no BMP, so it is read by itself. The far corner is the last to be reached. */
    g_assert_cmpint(sh("grep -o 'bmp;base64,[^\"]*' a.svg | cut -d, -f2 | base64 -d >a.bmp").status, ==, 0);
    g_autoptr(GdkPixbuf) cells = gdk_pixbuf_new_from_file(scratch("a.bmp"), NULL);
    g_assert_true(gdk_pixbuf_get_width(cells) == 160 && gdk_pixbuf_get_height(cells) == 160);
    const guint8 *near = gdk_pixbuf_read_pixels(cells) + 9 * gdk_pixbuf_get_rowstride(cells);
    const guint8 *far = near + 150 * gdk_pixbuf_get_rowstride(cells) + 158 * gdk_pixbuf_get_n_channels(cells);
    g_assert_cmpint(near[0], >, near[2] + 20);
    g_assert_true(abs(far[0] - far[2]) < 5 && far[0] > 200);
}

#define MARKUP "</script></title><img src=//x>&lt;"

static void what_looks_like_markup_stays_text(void)
{
    scratch_file("own.py", "import sys\nprint('1 1 " MARKUP "', file=sys.stderr)\nprint(1)\n");
    scratch_file("in", "8 1 1 1 2 3");
    static const char *const stories[] = {"yours", "inside"};
    for (gsize i = 0; i < G_N_ELEMENTS(stories); i++) {
        export("lesson.html --caption '" MARKUP "' --solution own.py in --story", stories[i]);
        const char *page = contents_of(scratch("lesson.html"));
        assert_contains(page, "<h1>&lt;/script&gt;&lt;/title&gt;&lt;img src=//x&gt;&amp;lt;</h1>");
        g_assert_null(strstr(page, "<img src"));
        if (i == 0)
            assert_contains(play("Home"), "&lt;img src=//x&gt;&amp;lt;");
        g_assert_cmpstr(sh("gridwalk-cli convert lesson.html /dev/stdout").out, ==, "8 1\n1 1\n2 3\n");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(each_step_is_the_figure_of_that_step);
    ADD_TEST(keys_and_buttons_turn_the_steps);
    ADD_TEST(a_hundred_steps_of_a_crowd_are_small);
    ADD_TEST(what_looks_like_markup_stays_text);
    return g_test_run();
}
