/* Figures that open again, move, and fit the page. Animations are read back by gdk-pixbuf, which has no
 * giflib. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/formats/opening.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"
#include "ui/draw/export.h"

#define TOWN "1 2 0 0 900 0 900 3000 900 800"

static void a_figure_makes_itself_again(void)
{
    static const char *const figures[] = {
        "--case 2 --step 2 --width 500 --theme dark --layers graph --no-legend --scale 1.5 $E/beer-town.txt",
        "--story anna --step 3 --focus 2 --strategy 13 --locale ko --region=0,0,5,6 $E/navigation-island.gridwalk",
        "--caption '<b>5 & 6</b> = “한글”' $F/version-2-knight.gridwalk",
        "$F/version-2-beer.gridwalk",
        "--step 3 --theme print $F/version-3-fire.gridwalk",
        "--layers routes,sheets --locale ko $F/version-3-monkey.gridwalk",
        "--solution $C/walk.py $F/version-2-beer.gridwalk",
    };
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(figures); i++) {
        const Ran ran = sh(
            "set -e; T='%s'; E=$T/data/examples F=$T/tests/files C=$T/tests/cases x=%s; gridwalk --export a.$x %s; gridwalk --export b.$x - <a.$x; cmp a.$x b.$x",
            source_path("."), i % 2 == 0 ? "png" : "svg", figures[i / 2]);
        g_assert_cmpstr(ran.err, ==, "");
        g_assert_cmpstr(ran.out, ==, "");
        g_assert_cmpint(ran.status, ==, 0);
    }
}

static void a_lesson_makes_itself_again_and_replaces_no_other_page(void)
{
    const Ran ran = sh(
        "echo 40 1 1 1 2 3 | gridwalk --export a.html --theme print --caption '<b>' - && cp a.html b.html &&"
        "gridwalk --export b.html a.html && cmp a.html b.html && echo '<!doctype html>' >own.html &&"
        "! gridwalk --export own.html a.html && ! gridwalk --export b.html --step 1 a.html &&"
        "! echo 40 1 1 1 40 40 | gridwalk --export b.html --story queue - && cmp a.html b.html && cat own.html");
    g_assert_cmpstr(ran.out, ==, "<!doctype html>\n");
    assert_contains(ran.err, "past the limit of 1,000 in one file. Choose fewer, as with --steps");
}

static void a_figure_holds_its_case_and_no_more(void)
{
    scratch_file(
        "secret.gridwalk",
        "gridwalk 2 problem beer case home 0 0 festival 7777 1 case home 0 0 festival 5 5 notes title \"secret\" end");
    scratch_file("secret.py", "print('happy'); print('happy'); secret = 1 // 0");
    const Ran ran = sh(
        "gridwalk --export a.png --case 2 --solution secret.py secret.gridwalk && gridwalk-cli convert a.png /dev/stdout; grep -ac 'secret\\|7777' a.png");
    g_assert_cmpstr(ran.out, ==, "1\n0\n0 0\n5 5\n0\n");
    for (GwFileType type = 0; type < GW_N_FILE_TYPES; type++) {
        const Ran bare = sh(
            "gridwalk --export bare.%1$s --no-scenario --width 200 secret.gridwalk && gridwalk-cli solve bare.%1$s",
            gw_file_type_suffix(type));
        assert_contains(bare.err, "this picture carries no case");
        g_assert_cmpint(bare.status, ==, 2);
    }
}

static void a_damaged_figure_is_refused_or_read_whole(void)
{
    g_autoptr(GwResult) result = explained(TOWN);
    GwExport export = gw_export_defaults();
    export.width = 40;
    for (GwFileType type = GW_FILE_PNG; type <= GW_FILE_SVG; type++) {
        const char *path = scratch(gw_phrase("small.%s", gw_file_type_suffix(type)).text);
        g_assert_true(gw_export_write(result, &export, path, NULL, NULL, NULL));
        g_autofree char *data = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(path, &data, &size, NULL));
        size = MIN(size, 700);
        int refusals = 0;
        for (gsize i = 0; i < 2 * size; i++) {
            guint8 *copy = g_memdup2(data, size);
            copy[i / 2] ^= 1U << i % 7;
            g_autoptr(GBytes) bytes = g_bytes_new_take(copy, i % 2 == 0 ? i / 2 : size);
            g_auto(GwContents) contents = {0};
            if (gw_contents_read(bytes, &gw_catalog, NULL, &contents, NULL))
                g_assert_true(gw_case_equal(gw_scenario_case(contents.scenarios->pdata[0], 0),
                                            result->query.test_case));
            else
                refusals++;
        }
        g_assert_true(refusals > 300 && refusals < 2 * (int)size);
    }
}

static void assert_looks_like(const GdkPixbuf *frame, const char *path)
{
    g_autoptr(GdkPixbuf) still = gdk_pixbuf_new_from_file(path, NULL);
    g_assert_true(gdk_pixbuf_get_width(frame) == gdk_pixbuf_get_width(still) &&
                  gdk_pixbuf_get_height(frame) == gdk_pixbuf_get_height(still));
    const GdkPixbuf *const both[] = {frame, still};
    int exact = 0;
    for (int y = 0; y < gdk_pixbuf_get_height(still); y++) {
        for (int x = 0; x < gdk_pixbuf_get_width(still); x++) {
            const guint8 *pixels[2];
            for (int i = 0; i < 2; i++)
                pixels[i] = gdk_pixbuf_read_pixels(both[i]) + y * gdk_pixbuf_get_rowstride(both[i]) +
                            x * gdk_pixbuf_get_n_channels(both[i]);
            for (int channel = 0; channel < 3; channel++)
                g_assert_cmpint(abs(pixels[0][channel] - pixels[1][channel]), <, 48);
            exact += memcmp(pixels[0], pixels[1], 3) == 0;
        }
    }
    g_assert_cmpint(exact, >, gdk_pixbuf_get_width(still) * gdk_pixbuf_get_height(still) * 9 / 10);
}

G_GNUC_BEGIN_IGNORE_DEPRECATIONS /* gdk-pixbuf still takes a GTimeVal */

    static void
    an_animation_shows_every_step_and_starts_again(void)
{
    enum { STEPS = 6 };
    g_assert_cmpint(
        sh("echo " TOWN
           " >t; gridwalk --export t.gif --width 700 --speed 2 t && gridwalk --export t.png --width 700 --every-step t && [ $(wc -c <t.gif) -lt 600000 ]")
            .status,
        ==, 0);
    g_autoptr(GdkPixbufAnimation) animation = gdk_pixbuf_animation_new_from_file(scratch("t.gif"), NULL);
    GTimeVal now = {1, 0};
    g_autoptr(GdkPixbufAnimationIter) iter = gdk_pixbuf_animation_get_iter(animation, &now);
    for (int i = 0; i <= STEPS; i++) {
        assert_looks_like(gdk_pixbuf_animation_iter_get_pixbuf(iter),
                          scratch(gw_phrase("t-%02d.png", i % STEPS).text));
        const int delay = gdk_pixbuf_animation_iter_get_delay_time(iter);
        g_assert_cmpint(delay, ==, i == STEPS - 1 ? 3200 : 700);
        g_time_val_add(&now, delay * 1000L);
        gdk_pixbuf_animation_iter_advance(iter, &now);
    }
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void a_deck_has_a_page_for_each_step(void)
{
    const Ran ran = sh(
        "echo " TOWN " >t; gridwalk --export t.pdf --pages t; pdfinfo t.pdf | awk '/^Pages/ { print $2 }';"
        "gridwalk --export one.pdf --step 3 t; [ \"$(pdftotext -f 4 -l 4 t.pdf - | sort)\" = \"$(pdftotext one.pdf - | sort)\" ] && echo same");
    g_assert_cmpstr(ran.out, ==, "6\nsame\n");
}

static void a_stopped_or_refused_series_leaves_the_old_file(void)
{
    g_autoptr(GwResult) result = explained(TOWN);
    GwExport export = gw_export_defaults();
    for (export.pages = FALSE; export.pages <= TRUE; export.pages++) {
        const char *path = scratch_file(export.pages ? "old.pdf" : "old.gif", "old");
        g_assert_false(gw_export_write(result, &export, path, &(GwCancel){TRUE}, NULL, NULL));
        g_assert_cmpstr(contents_of(path), ==, "old");
    }
    const char *old =
        sh("rm old.gif; echo 5 1 1 1 2 3 | gridwalk --export old.gif --width 99 - && cksum old.gif").out;
    static const char *const refusals[][2] = {
        {"old.gif --story queue", "past the limit of 1,000 in one file"},
        {"old.gif --pages", "only a .pdf has pages"},
        {"old.gif --step 1", "and no --step"},
        {"old.gif --speed 0", "--speed: found “0”, expected 0.25..16"},
        {"old.gif --scale nan", "--scale"},
        {"old.gif --locale fr", "en|ko"},
        {"old.gif --scale 16 --width 2000", "past the limit of 16,384 a side"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        const Ran ran = sh("echo 40 1 1 1 40 40 | gridwalk --export %s - || cksum old.gif", refusals[i][0]);
        assert_contains(ran.err, refusals[i][1]);
        g_assert_cmpstr(ran.out, ==, old);
    }
}

static void a_caption_stays_text_in_any_locale(void)
{
    const Ran ran = sh(
        "echo " TOWN
        " >t; for x in pdf svg; do LC_ALL=C gridwalk --export c.$x --locale ko --caption '<b>a & 집</b> %%s' t; done;"
        "pdftotext c.pdf - | grep -c '^<b>a & 집</b> %%s$'; pdftotext c.pdf - | grep -q 편의점 && rsvg-convert c.svg >/dev/null && grep '<title>' c.svg");
    g_assert_cmpstr(ran.out, ==, "1\n<title>&lt;b&gt;a &amp; 집&lt;/b&gt; %s</title>\n");
}

static void scale_enlarges_the_same_layout(void)
{
    g_autoptr(GwResult) result = explained(TOWN);
    GwExport export = gw_export_defaults();
    export.width = 500;
    g_auto(GwFrame) usual = gw_export_frame(result, &export);
    export.scale = 3;
    g_auto(GwFrame) large = gw_export_frame(result, &export);
    g_assert_true(large.width == 1500 && large.height == 3 * usual.height);
    g_assert_cmpmem(&large.layout, sizeof large.layout, &usual.layout, sizeof usual.layout);
}

static void a_range_has_the_same_steps_as_the_whole_story(void)
{
    const Ran ran = sh(
        "mkdir range; cd range; echo 8 1 1 1 8 8 >in; e() { gridwalk --width 300 --no-caption --export \"$@\" in; };"
        "e all.png --every-step; e part.png --every-step --steps 9-11; echo part*; cmp all-10.png part-10.png;"
        "e deck.pdf --pages --steps 2-5; pdfinfo deck.pdf | grep ^Pages | xargs;"
        "e a.gif --steps 2-13; e a.gif --steps 5-2; e a.png --steps 1-2; e a.gif --steps 3; echo a.*");
    g_assert_cmpstr(ran.out, ==, "part-09.png part-10.png part-11.png\nPages: 4\na.*\n");
    assert_contains(ran.err, "expected steps within 0..12");
    assert_contains(ran.err, "--steps needs a .gif");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_figure_makes_itself_again);
    ADD_TEST(a_lesson_makes_itself_again_and_replaces_no_other_page);
    ADD_TEST(a_figure_holds_its_case_and_no_more);
    ADD_TEST(a_damaged_figure_is_refused_or_read_whole);
    ADD_TEST(an_animation_shows_every_step_and_starts_again);
    ADD_TEST(a_deck_has_a_page_for_each_step);
    ADD_TEST(a_stopped_or_refused_series_leaves_the_old_file);
    ADD_TEST(a_caption_stays_text_in_any_locale);
    ADD_TEST(scale_enlarges_the_same_layout);
    ADD_TEST(a_range_has_the_same_steps_as_the_whole_story);
    return g_test_run();
}
