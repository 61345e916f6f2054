/* Just before each piece of text is drawn, the pixels that it will stand on are looked at. */
#include <math.h>

#include "core/inside/stories.h"
#include "core/model/statement.h"
#include "core/problems/catalog.h"
#include "tests/support/support.h"
#include "ui/draw/export.h"
#include "ui/draw/problems/navigation/readings.h"

static cairo_surface_t *image;
static GArray *inks;
static GString *faults;
static GwPhrase place;

/* WCAG's formula, apart from the product's. */
static double brightness(guint32 colour)
{
    static double linear[256];
    for (int i = 0; linear[255] == 0; i++)
        linear[i] = i / 255.0 <= 0.04045 ? i / 255.0 / 12.92 : pow((i / 255.0 + 0.055) / 1.055, 2.4);
    return 0.05 + 0.2126 * linear[colour >> 16 & 255] + 0.7152 * linear[colour >> 8 & 255] +
           0.0722 * linear[colour & 255];
}

static void look_under(GwPen *pen, GwRect ink, GwColour colour)
{
    double size[] = {ink.width, ink.height};
    cairo_user_to_device(pen->cr, &ink.x, &ink.y);
    cairo_user_to_device_distance(pen->cr, &size[0], &size[1]);
    if (cairo_get_target(pen->cr) != image || size[0] != ink.width || ink.width < 3)
        return;
    ink = gw_rect_grown(ink, -1);

    cairo_surface_flush(image);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    const int width = cairo_image_surface_get_width(image);
    int all = 0;
    int faint = 0;
    for (int y = MAX((int)ink.y, 0); y < ink.y + ink.height && y < cairo_image_surface_get_height(image);
         y++) {
        for (int x = MAX((int)ink.x, 0); x < ink.x + ink.width && x < width; x++, all++) {
            const double ratio = brightness(pixels[y * width + x]) / brightness(colour);
            faint += fmax(ratio, 1 / ratio) < 4.5;
        }
    }
    /* The corners of a number's box may stick out of its badge. */
    if (faint > all / 10)
        g_string_append_printf(faults, "%s: %06X is faint at %.0f, %.0f\n", place.text, colour, ink.x, ink.y);

    for (guint i = 0; i < inks->len; i++) {
        const GwRect other = g_array_index(inks, GwRect, i);
        /* A count on its badge takes the place of the square's own number. */
        const gboolean replaces = hypot(gw_rect_centre(ink).x - gw_rect_centre(other).x,
                                        gw_rect_centre(ink).y - gw_rect_centre(other).y) < 1;
        if (!replaces && ink.x < other.x + other.width && other.x < ink.x + ink.width &&
            ink.y < other.y + other.height && other.y < ink.y + ink.height)
            g_string_append_printf(faults, "%s: texts collide at %.0f, %.0f\n", place.text, ink.x, ink.y);
    }
    g_array_append_val(inks, ink);
}

static void look_at(const GwResult *result, int step, GwTheme theme, GwPoint cursor)
{
    GwExport export = gw_export_defaults();
    export.width = 800;
    export.step = step;
    g_auto(GwFrame) frame = gw_export_frame(result, &export);
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, frame.width, frame.height);
    cairo_t *cr = cairo_create(image);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(theme));
    pen.viewport = frame.logical_viewport;
    pen.before_text = look_under;
    frame.scene.cursor = cursor;
    g_array_set_size(inks, 0);
    gw_figure_paint(&pen, &frame.scene, &frame.parts, &frame.layout);
    g_assert_cmpuint(inks->len, >, 5);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void is_legible(gconstpointer name)
{
    g_autoptr(GwScenario) scenario =
        scenario_of(contents_of(source_path(gw_phrase("data/examples/%s", (const char *)name).text)));
    const GwProblem *problem = scenario->problem;
    g_string_truncate(faults, 0);
    for (int variant = 0; variant < 4 + 2 * problem->n_stories; variant++) {
        GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
        query.story = variant >= 4 ? &problem->stories[(variant - 4) / 2] : NULL;
        query.layers = variant == 1 ? (1U << problem->n_layers) - 1 : variant == 2 ? 0 : query.layers;
        if (problem->settings != NULL && problem->settings[0].choices != NULL && variant % 2 == 1)
            query.settings[0] = 10;
        g_autoptr(GwResult) result = gw_solve(&query, NULL);
        const int steps = gw_result_count_steps(result);
        for (int step = variant >= 3 ? 0 : GW_STEP_RESULT, turn = 0; step < (variant >= 3 ? steps : 0);
             step += 1 + steps / 7, turn++) {
            for (GwTheme theme = 0; theme < GW_N_THEMES; theme++) {
                place = gw_phrase("variant %d, step %d, %s", variant, step, gw_palette(theme)->keyword);
                if (step < 0 || turn % GW_N_THEMES == (int)theme)
                    look_at(result, step, theme, variant == 2 ? (GwPoint){3, 3} : GW_NOWHERE);
            }
        }
    }
    if (faults->len > 0)
        g_test_fail_printf("\n%s", faults->str);
}

static void a_problem_files_sample_is_legible(void)
{
    g_autoptr(GPtrArray) problems = gw_catalog_list(&gw_catalog, NULL);
    g_string_truncate(faults, 0);
    g_assert_cmpint(problems->len, >=, gw_catalog.count + 14);
    for (guint i = (guint)gw_catalog.count; i < problems->len; i++) {
        const GwProblem *problem = problems->pdata[i];
        g_autoptr(GwResult) result = explained_as(problem->id, gw_statement_sample(problem, 1)->text);
        const int steps[] = {GW_STEP_RESULT, GW_STEP_RESULT, GW_STEP_RESULT, 2,
                             gw_result_count_steps(result) - 2};
        for (guint turn = 0; turn < G_N_ELEMENTS(steps); turn++) {
            const GwTheme theme = (i + turn) % GW_N_THEMES;
            place = gw_phrase("%s, step %d, %s", problem->id, steps[turn], gw_palette(theme)->keyword);
            look_at(result, steps[turn], theme, GW_NOWHERE);
        }
    }
    g_assert_cmpstr(faults->str, ==, "");
}

static guint32 pixel_at(GwPixel at)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    return pixels[(int)at.y * cairo_image_surface_get_width(image) + (int)at.x];
}

/* The letters are painted alone, at a zoom with one for each stretch of a row. */
static void no_reading_lies_under_a_piece(void)
{
    enum { SIDE = 400, CELL = 26, REACH = 9 };
    g_autoptr(GwResult) result =
        explained(contents_of(source_path("data/examples/navigation-island.gridwalk")));
    const GwNavigationResult *navigation = (const GwNavigationResult *)result;
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(GW_THEME_LIGHT));
    pen.viewport = (GwViewport){{.x = 5, .y = 5, .scale = CELL}, {0, 0, SIDE, SIDE}};
    gw_paint_reading_letters(&pen, navigation, (GwCellBlock){{0, 9}, {0, 9}}, GW_LETTERS_BY_STRETCH,
                             navigation->bruno);
    cairo_surface_flush(image);
    int painted = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        painted += pixel_at((GwPixel){i % SIDE, floor((double)i / SIDE)}) != 0;
    g_assert_cmpint(painted, >, 5 * 14 * 14);
    for (int i = 0; i <= navigation->island.count; i++) {
        const GwPixel at =
            gw_viewport_project(&pen.viewport, i < navigation->island.count ? navigation->island.candidates[i]
                                                                            : navigation->bruno);
        for (int dx = -REACH; dx <= REACH; dx++)
            g_assert_cmphex(pixel_at((GwPixel){at.x + dx, at.y}), ==, 0);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

enum { PROOF_WIDTH = 960, PROOF_HEIGHT = 340 };

static cairo_surface_t *draw_proof(const char *islands, gint32 last_flag, GwTheme theme)
{
    const GwView view = {{12, 3, 11, 1, 3, 3, 1, 6, last_flag}};
    g_autoptr(GwScenario) cases = scenario_of(islands);
    g_autoptr(GBytes) shared = g_bytes_new(&view, sizeof view);
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PROOF_WIDTH, PROOF_HEIGHT);
    cairo_t *cr = cairo_create(image);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(theme));
    gw_pen_colour(&pen, pen.palette->paper);
    cairo_paint(cr);
    pen.before_text = look_under;
    place = gw_phrase("%d, %s", last_flag, pen.palette->keyword);
    g_array_set_size(inks, 0);
    gw_painter_for(cases->problem)
        ->proof->paint(&pen, &(GwProof){cases, 1, shared}, (GwRect){0, 0, PROOF_WIDTH, PROOF_HEIGHT});
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* In the left or the right half, from a row down. It frees the second picture. */
static int count_changes(cairo_surface_t *a, cairo_surface_t *b, int half, int top)
{
    const guint32 *before = (const guint32 *)cairo_image_surface_get_data(a);
    const guint32 *after = (const guint32 *)cairo_image_surface_get_data(b);
    int changes = 0;
    for (int i = top * PROOF_WIDTH; i < PROOF_WIDTH * PROOF_HEIGHT; i++)
        changes += i % PROOF_WIDTH / (PROOF_WIDTH / 2) == half && before[i] != after[i];
    cairo_surface_destroy(b);
    return changes;
}

static void a_conflict_has_the_flags_on_both_sides_and_a_need_on_each(void)
{
#define FIRST "2 / 100 2 / 1 1 / 70 90 / 50 50 / "
    enum { UNDER_THE_ISLANDS = 278 };
    const char *const stays = FIRST "5 2 / 1 1 / 2 2 / 2 2";
    g_string_truncate(faults, 0);
    for (GwTheme theme = 0; theme < GW_N_THEMES; theme++) {
        cairo_surface_t *usual = draw_proof(stays, 7, theme);
        for (int half = 0; half < 2; half++) {
            g_assert_cmpint(count_changes(usual, draw_proof(stays, 1000000000, theme), half, 0), >, 50);
            cairo_surface_t *north = draw_proof(FIRST "5 2 / 1 1 / 2 2 / 3 2", 7, theme);
            g_assert_cmpint(count_changes(usual, north, half, UNDER_THE_ISLANDS) > 0, ==, half == 1);
        }
        cairo_surface_destroy(usual);
    }
    g_assert_cmpstr(faults->str, ==, "");
}

int main(int argc, char **argv)
{
    static const char *const examples[] = {"knight-chessboard.txt",  "knight-through-a-target.txt",
                                           "knight-unreachable.txt", "beer-town.txt",
                                           "beer-last-metre.txt",    "navigation-island.gridwalk"};
    g_test_init(&argc, &argv, NULL);
    inks = g_array_new(FALSE, FALSE, sizeof(GwRect));
    faults = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++)
        g_test_add_data_func(gw_phrase("/text_keeps_its_contrast_and_its_room/%s", examples[i]).text,
                             examples[i], is_legible);
    ADD_TEST(a_problem_files_sample_is_legible);
    ADD_TEST(no_reading_lies_under_a_piece);
    ADD_TEST(a_conflict_has_the_flags_on_both_sides_and_a_need_on_each);
    return g_test_run();
}
