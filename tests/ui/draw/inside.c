/* Figures of the story "inside". */
#include "core/inside/story.h"
#include "tests/support/support.h"
#include "ui/draw/export-command.h"
#include "ui/draw/export.h"
#include "ui/draw/scene/legend.h"

/* The knight's second target lies beyond its first, where wise.py stops. */
#define COUNTEREXAMPLE "3 2 / 1 1 / 2 3 / 3 1"

static GwResult *inside_wise(const char *board)
{
    g_autoptr(GwScenario) scenario = scenario_of(board);
    g_auto(GwExportOptions) options = {.solution = g_strsplit(source_path("tests/cases/wise.py"), "\n", 1),
                                       .texts[GW_OPTION_STORY] = g_strdup("inside")};
    g_autoptr(GError) error = NULL;
    GwExport export;
    GwResult *result = gw_export_options_resolve(&options, scenario, &export, NULL, &error);
    g_assert_no_error(error);
    return result;
}

static int find_step(const GwResult *result, const char *caption_start)
{
    for (int step = 0;; step++) {
        g_autofree char *caption = gw_result_caption(result, step);
        if (g_str_has_prefix(caption, caption_start))
            return step;
    }
}

typedef struct {
    GwFrame frame;
    cairo_surface_t *image;
} Picture;

static Picture picture_of(const GwResult *result, int step)
{
    GwExport export = gw_export_defaults();
    export.step = step;
    Picture picture = {gw_export_frame(result, &export)};
    picture.image = gw_frame_image(&picture.frame, GW_LONGEST_SIDE, NULL);
    return picture;
}

static void picture_clear(Picture *picture)
{
    gw_frame_clear(&picture->frame);
    cairo_surface_destroy(picture->image);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

static GwColour colour_at(const Picture *picture, GwPixel at)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture->image);
    return pixels[(int)at.y * picture->frame.width + (int)at.x] & 0xFFFFFF;
}

static int count_pixels(const Picture *picture, GwRect area, GwColour colour)
{
    const double by = picture->frame.magnification;
    int count = 0;
    for (int y = (int)(area.y * by); y < (area.y + area.height) * by; y++)
        for (int x = (int)(area.x * by); x < (area.x + area.width) * by; x++)
            count += colour_at(picture, (GwPixel){x, y}) == colour;
    return count;
}

/* A letter a square, by the colour near its top right corner: grey, the queue's yellow, or the purple of one
 * that is written. */
static void assert_squares(const GwResult *result, int step, const char *expected)
{
    g_auto(Picture) picture = picture_of(result, step);
    g_autoptr(GString) squares = g_string_new(NULL);
    for (int row = 1; row <= 3; row++) {
        for (int column = 1; column <= 3; column++) {
            const GwColour colour = colour_at(
                &picture, gw_viewport_project_exact(&picture.frame.viewport, column + 0.42, row - 0.42));
            const int blueness = (int)(colour & 0xFF) - (int)(colour >> 8 & 0xFF);
            g_string_append_c(squares, blueness > 20 ? 'w' : blueness < -20 ? 'q' : '.');
        }
    }
    g_assert_cmpstr(squares->str, ==, expected);
}

static void the_squares_show_the_programs_table_and_queue(void)
{
    g_autoptr(GwResult) result = inside_wise(COUNTEREXAMPLE);
    assert_squares(result, find_step(result, "Line 10: "), ".........");
    assert_squares(result, find_step(result, "Line 12: "), "q........");
    assert_squares(result, find_step(result, "Line 21: dist[3][2] = 1"), "w....w.w.");
    assert_squares(result, find_step(result, "Line 24: "), "w....w.q.");
    assert_squares(result, gw_result_count_steps(result) - 1, "wwww.wwww");
}

static void only_the_departure_has_a_wrong_and_a_right_step(void)
{
    const GwPalette *palette = gw_palette(GW_THEME_LIGHT);
    g_autoptr(GwResult) result = inside_wise(COUNTEREXAMPLE);
    const int departure = find_step(result, "✗ Line 22: it reached (2, 3), and never went on from there\n✓ ");
    for (int step = departure - 1; step <= departure; step++) {
        g_auto(Picture) picture = picture_of(result, step);
        const GwFigureLayout *layout = &picture.frame.layout;
        g_assert_cmpint(count_pixels(&picture, layout->board, palette->good) > 500, ==, step == departure);
        g_assert_cmpint(count_pixels(&picture, layout->board, palette->bad) > 500, ==, step == departure);
        /* The marked line of the source. */
        g_assert_cmpint(count_pixels(&picture, layout->aside,
                                     step == departure ? palette->bad : gw_colour_of_mine(palette)),
                        >, 3000);
    }
}

#define EXPORT "gridwalk --problem knight --story inside in.txt --export"

static void every_format_is_written_and_a_refusal_says_why(void)
{
    g_autofree char *input = lines(COUNTEREXAMPLE);
    scratch_file("in.txt", input);
    scratch_file("wise.py", contents_of(source_path("tests/cases/wise.py")));
    const Ran ran =
        sh(EXPORT " a.svg --step 35 --solution wise.py && " EXPORT
                  " b.svg --step 35 --solution wise.py --table dist && "
                  "cmp a.svg b.svg && " EXPORT " a.gif --steps 9-11 --width 500 --solution wise.py && " EXPORT
                  " a.pdf --pages --steps 9-11 --solution wise.py && " EXPORT
                  " s.png --every-step --steps 9-10 --width 500 --solution wise.py && ls a.gif a.pdf s-*");
    g_assert_cmpstr(ran.err, ==, "");
    g_assert_cmpstr(ran.out, ==, "a.gif\na.pdf\ns-09.png\ns-10.png\n");

    assert_contains(sh(EXPORT " c.png --step 0").err, "need a program");
    assert_contains(sh(EXPORT " c.png --step 0 --solution wise.py --table nothing").err, "dist");
    sh("mkdir -p config/gridwalk");
    scratch_file("config/gridwalk/languages.ini", "[shell]\nname=Shell\nextensions=sh\nrun=sh {source}\n");
    scratch_file("echo.sh", "echo 1 2\n");
    assert_contains(sh("XDG_CONFIG_HOME=$PWD/config " EXPORT " c.png --step 0 --solution echo.sh").err,
                    "in Shell cannot be recorded");
    g_assert_false(g_file_test(scratch("c.png"), G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_squares_show_the_programs_table_and_queue);
    ADD_TEST(only_the_departure_has_a_wrong_and_a_right_step);
    ADD_TEST(every_format_is_written_and_a_refusal_says_why);
    return g_test_run();
}
