/* The beer walk's adjacency matrix, read back from its pixels. */
#include "core/problems/beer/beer.h"
#include "tests/support/support.h"
#include "ui/draw/figure.h"

/* Home, two stores and the festival. The leg 1-3 is just within reach, and 0-2 is one metre past it. */
#define TOWN "1 / 2 / 0 0 / 800 0 / 0 1001 / 800 1000"

enum { WIDTH = 900, HEIGHT = 600, CELL = 48, LEFT = 20, TOP = 42 };

typedef struct {
    GwFigureLayout layout;
    GwViewport viewport;
    GwResult *result;
} Figure;

static const GwFigureParts parts = {.aside = TRUE};

static GwColour colour_at(const Figure *figure, GwPixel pointer, GwPixel at)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(image);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(GW_THEME_LIGHT));
    GwScene scene = gw_scene(figure->result, GW_STEP_RESULT);
    scene.pixel = (GwPoint){(gint32)pointer.x, (gint32)pointer.y};
    pen.viewport = figure->viewport;
    gw_figure_paint(&pen, &scene, &parts, &figure->layout);
    cairo_surface_flush(image);
    GwColour colour = 0;
    memcpy(&colour, cairo_image_surface_get_data(image) + ((gsize)at.y * WIDTH + (gsize)at.x) * sizeof colour,
           sizeof colour);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return colour & 0xFFFFFF;
}

static GwPixel in_entry(const Figure *figure, int row, int column, int inset)
{
    return (GwPixel){figure->layout.aside.x + LEFT + column * CELL + inset,
                     figure->layout.aside.y + TOP + row * CELL + CELL / 2.0};
}

static void entries_are_the_legs_and_each_lights_the_other(void)
{
    static const char *const legs[] = {"0100", "1001", "0001", "0110"};
    const GwPalette *palette = gw_palette(GW_THEME_LIGHT);
    const GwPixel away = {0, 0};
    g_autoptr(GwScenario) scenario = scenario_of(TOWN);
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.layers = 1U << GW_LAYER_MATRIX;
    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    Figure figure = {gw_figure_layout(&query, &parts, WIDTH, HEIGHT), .result = result};
    figure.viewport = gw_figure_fit(&figure.layout, &query);
    for (int i = 0; i < 16; i++)
        g_assert_cmpint(colour_at(&figure, away, in_entry(&figure, i / 4, i % 4, 8)) == palette->accent, ==,
                        legs[i / 4][i % 4] == '1');

    const GwPixel on_leg = gw_viewport_project(&figure.viewport, (GwPoint){800, 250});
    g_assert_cmphex(colour_at(&figure, in_entry(&figure, 3, 1, 8), on_leg), ==, palette->highlight);
    g_assert_cmphex(colour_at(&figure, in_entry(&figure, 0, 1, 8), on_leg), !=, palette->highlight);
    g_assert_cmphex(colour_at(&figure, on_leg, in_entry(&figure, 1, 3, 0)), ==, palette->highlight);
    g_assert_cmphex(colour_at(&figure, on_leg, in_entry(&figure, 0, 1, 0)), !=, palette->highlight);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(entries_are_the_legs_and_each_lights_the_other);
    return g_test_run();
}
