/* Draws the README's gallery: a board of each problem that comes with Gridwalk. See docs/make-figures. */

#include "tests/support/support.h"
#include "ui/draw/figure.h"
#include "ui/draw/tools/lettering.h"

enum { COLUMNS = 6, SIDE = 330, GAP = 18, TITLE = 46, SMALL_PRINT = 40 };

/* The last has its sheets beside it. */
static const struct {
    const char *problem, *input;
} boards[] = {
    {"navigation", "1 / 8 4 / 2 3 / 5 6 / 1 6 / 5 1 / 6 4"},
    {"knight", "8 3 / 4 3 / 1 8 / 8 7 / 7 1"},
    {"beer", "1 / 5 / 0 0 / 700 200 / 900 1000 / 1700 1100 / -300 1500 / 2100 -100 / 1900 1900"},
    {"maze", "8 8 / 11011111 / 01010001 / 11011101 / 10001001 / 11111011 / 00100010 / 11101110 / 10101011"},
    {"tomatoes",
     "7 7 / 1 0 0 -1 0 0 0 / 0 -1 0 -1 0 -1 0 / 0 -1 0 0 0 -1 0 / 0 0 0 -1 0 0 0 / -1 -1 0 -1 0 -1 0 /"
     " 0 0 0 -1 0 -1 1 / 0 -1 0 -1 0 0 0"},
    {"knight-moves", "1 / 8 / 0 0 / 7 5"},
    {"distances",
     "8 8 / 1 1 1 1 0 1 1 1 / 1 0 0 1 0 1 0 1 / 1 0 1 1 1 1 0 1 / 1 0 1 2 0 1 1 1 / 1 1 1 0 0 1 0 0 / "
     "1 0 1 1 1 1 0 1 / 1 0 0 0 0 1 0 1 / 1 1 1 1 1 1 0 1"},
    {"cabbages",
     "1 / 7 7 19 / 0 0 / 1 0 / 5 0 / 6 0 / 1 1 / 4 1 / 5 1 / 0 3 / 3 3 / 0 4 / 2 4 / 3 4 / 4 4 / 6 4 /"
     " 6 5 / 1 6 / 2 6 / 5 6 / 6 6"},
    {"estates", "7 / 1100111 / 1000100 / 0010000 / 0111001 / 0000001 / 1001011 / 1101000"},
    {"paintings",
     "8 8 / 0 1 1 0 0 1 0 0 / 1 1 1 1 0 1 1 0 / 0 1 1 0 0 0 1 0 / 0 0 0 0 1 0 0 0 / 1 1 0 1 1 1 0 1 / "
     "1 0 0 0 1 0 0 1 / 1 1 0 0 0 0 0 1 / 0 0 0 1 1 0 1 1"},
    {"islands",
     "8 8 / 0 0 0 0 0 0 0 0 / 0 1 1 0 0 0 1 0 / 0 1 1 1 0 1 1 0 / 0 0 1 0 0 0 0 0 / 0 0 0 0 1 0 0 0 / "
     "0 1 0 0 0 1 1 0 / 0 1 1 0 0 1 1 0 / 0 0 0 0 0 0 0 0 / 0 0"},
    {"colour-blind", "7 / RRGGBBB / RGGBBRR / RRGBGGR / BBBBGBB / GGBRRBG / GRBBRBG / RRRBBBG"},
    {"flood",
     "7 / 90 70 30 20 60 80 90 / 80 60 20 20 40 70 50 / 30 20 10 20 20 20 20 / 20 40 70 20 10 60 30 / "
     "50 90 80 30 20 80 70 / 30 60 20 10 20 40 20 / 10 20 20 60 80 30 10"},
    {"fewest-walls",
     "8 8 / 00111001 / 10101011 / 10111111 / 00100110 / 11110111 / 01100101 / 10111101 / 00101100"},
    {"monkey",
     "2 / 8 8 / 0 0 1 0 0 0 0 0 / 0 0 1 0 0 1 0 0 / 1 0 1 0 0 0 1 0 / 0 0 1 0 1 0 0 0 / 1 1 1 0 0 0 1 "
     "1 / 0 0 0 1 0 1 1 0 / 0 1 0 0 1 1 0 0 / 0 0 0 1 1 0 0 0"},
    {"fire", "8 8 / ###.#### / #F.....# / #.####.# / #....#.# / #.#J...# / #.#.##.# / #...#... / ########"},
    {"one-wall", "7 7 / 0100000 / 0101110 / 0001010 / 1111011 / 0000010 / 0111010 / 0001000"},
};

static void paint_board(GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwPainter *painter = gw_painter_for(scene->query->test_case->problem);
    cairo_save(pen->cr);
    pen->viewport = gw_figure_fit(&(GwFigureLayout){.board = area}, scene->query);
    gw_viewport_fit(&pen->viewport, painter->extent(scene->query), 3);
    pen->viewport.area.y -= SMALL_PRINT;
    pen->viewport.area.height += 2 * SMALL_PRINT;
    gw_path_rect(pen, area);
    cairo_clip(pen->cr);
    painter->paint(pen, scene);
    cairo_restore(pen->cr);
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    const int count = G_N_ELEMENTS(boards);
    const int rows = count / COLUMNS + 1;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, COLUMNS * (SIDE + GAP) + GAP,
                                                        rows * (SIDE + TITLE + GAP) + GAP);
    cairo_t *cr = cairo_create(image);
    g_auto(GwPen) pen = gw_pen(cr, gw_palette(GW_THEME_LIGHT));
    gw_pen_colour(&pen, pen.palette->card);
    cairo_paint(cr);
    for (int i = 0; i < count; i++) {
        g_autoptr(GwResult) result = explained_as(boards[i].problem, boards[i].input);
        const GwScene scene = gw_scene(result, GW_STEP_RESULT);
        const GwProblem *problem = gw_result_problem(result);
        const int row = i / COLUMNS;
        const GwRect area = {GAP + i % COLUMNS * (SIDE + GAP), GAP + row * (SIDE + TITLE + GAP), SIDE, SIDE};
        paint_board(&pen, &scene, area);
        gw_text(&pen, problem->title, (GwFont){26, FALSE, pen.palette->ink},
                (GwPixel){area.x + SIDE / 2.0, area.y + SIDE + TITLE / 2.0}, GW_CENTRED);
        if (i == count - 1)
            gw_painter_for(problem)->paint_aside(
                &pen, &scene, (GwRect){area.x + SIDE + GAP, area.y, SIDE / 2.0, SIDE + TITLE});
    }
    const cairo_status_t status = cairo_surface_write_to_png(image, argv[1]);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return status != CAIRO_STATUS_SUCCESS;
}
