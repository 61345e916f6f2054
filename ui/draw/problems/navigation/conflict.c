#include "ui/draw/problems/navigation/conflict.h"

#include <math.h>

#include "core/problems/navigation/blame/blame.h"
#include "core/problems/navigation/grader.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/problems/navigation/view.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"

enum { MARGIN = 12, GUTTER = 52, GAP = 12, HEADING = 28, NEED = 44, ARROW = 13 };

/* Of a side's width. The island has the rest. */
static const double view_share = 0.46;

static void paint_ground(GwPen *pen, const GwScene *scene)
{
    enum { CELL_FOR_RULES = 6 };
    const GwCase *test_case = scene->query->test_case;
    if (pen->viewport.camera.scale >= CELL_FOR_RULES)
        gw_cells_rule(pen, gw_cells_visible(&pen->viewport, (GwRange){0, test_case->size - 1}),
                      pen->palette->ink, 0.09);
    gw_path_view(pen, gw_viewport_project(&pen->viewport, gw_case_single(test_case, GW_ROLE_BRUNO)));
    gw_pen_tint(pen, pen->palette->card, 0.5);
    cairo_fill_preserve(pen->cr);
    gw_stroke(pen, pen->palette->ink, 2);
}

static void paint_island(GwPen *pen, const GwProof *proof, int side, GwRect square)
{
    const GwPainter *painter = gw_painter_for(proof->cases->problem);
    GwQuery query = gw_query(proof->cases, side, GW_DEPTH_ANSWER);
    query.focus = proof->focus;
    GwScene scene = gw_scene(NULL, GW_STEP_RESULT);
    scene.query = &query;
    scene.paint_overlay = paint_ground;
    scene.overlay = &scene;
    pen->viewport = (GwViewport){.area = square};
    gw_viewport_fit(&pen->viewport, painter->extent(&query), GAP);
    cairo_save(pen->cr);
    gw_path_rounded(pen, square, 6);
    cairo_clip(pen->cr);
    painter->paint(pen, &scene);
    cairo_restore(pen->cr);
}

/* The candidate, the words, and an arrow for each action. */
static void paint_need(GwPen *pen, const GwLanding *landing, int candidate, GwRect row)
{
    const GwPalette *palette = pen->palette;
    const GwFont font = {15, TRUE, palette->ink};
    const GwPhrase words = gw_phrase(_("He needs %s"), gw_name_need(landing, candidate).text);
    const guint needed = gw_needed_at(landing, candidate);
    gw_path_rounded(pen, row, 6);
    gw_fill_and_stroke(pen, palette->card, palette->rule, 1);
    GwPixel at = {row.x + NEED / 2.0, gw_rect_centre(row).y};
    gw_draw_candidate(pen, at, 11, candidate, TRUE);
    gw_text(pen, words.text, font, (GwPixel){row.x + NEED, at.y}, (GwPixel){0, 0.5});
    at.x = row.x + row.width - NEED / 2.0;
    for (int action = GW_STAY; action >= 0; action--) {
        if ((needed >> action & 1) != 0) {
            gw_draw_action(pen, at, ARROW, action, palette->ink);
            at.x -= 2.5 * ARROW;
        }
    }
}

/* The two views are next to each other, with their islands outside. */
static void paint_side(GwPen *pen, const GwProof *proof, int side, GwRect area)
{
    const GwCase *test_case = gw_scenario_case(proof->cases, side);
    const GwLanding landing = {gw_island(test_case), gw_case_single(test_case, GW_ROLE_BRUNO)};
    const double view = floor(view_share * area.width);
    const double island = area.width - view - GAP;
    const double view_x = side == 0 ? area.x + island + GAP : area.x;
    const double island_x = side == 0 ? area.x : area.x + view + GAP;
    const double top = area.y + HEADING;
    const GwFont font = {13, TRUE, pen->palette->ink};
    gw_text(pen, gw_phrase(_("Island %d: N = %d"), side + 1, test_case->size).text, font,
            (GwPixel){island_x + island / 2, area.y}, (GwPixel){0.5, 0});
    paint_island(pen, proof, side, (GwRect){island_x, top, island, island});
    gw_text(
        pen,
        gw_phrase(_("Bruno sees at %s"), gw_problem_point_name(test_case->problem, landing.cell).text).text,
        font, (GwPixel){view_x + view / 2, area.y}, (GwPixel){0.5, 0});
    gw_draw_view(pen, (GwRect){view_x, top + (island - view) / 2, view, view},
                 g_bytes_get_data(proof->shared, NULL), NULL, proof->focus);
    paint_need(pen, &landing, proof->focus, (GwRect){area.x, top + island + GAP, area.width, NEED});
}

static void paint(GwPen *pen, const GwProof *proof, GwRect area)
{
    area = gw_rect_grown(area, -MARGIN);
    const double fixed_height = HEADING + NEED;
    const double width = fmin((area.width - GUTTER) / 2, (area.height - fixed_height) / (1 - view_share));
    const double height = fixed_height + (1 - view_share) * width;
    const GwPixel middle = gw_rect_centre(area);
    const double top = round(middle.y - height / 2);
    paint_side(pen, proof, 0, (GwRect){round(middle.x - GUTTER / 2.0 - width), top, width, height});
    paint_side(pen, proof, 1, (GwRect){round(middle.x + GUTTER / 2.0), top, width, height});
    gw_text(pen, "=", (GwFont){30, TRUE, pen->palette->ink},
            (GwPixel){middle.x, top + HEADING + (height - fixed_height - GAP) / 2}, GW_CENTRED);
    gw_text(pen, "≠", (GwFont){30, TRUE, gw_colour_legible(pen->palette->bad, pen->palette->paper)},
            (GwPixel){middle.x, top + height - NEED / 2.0}, GW_CENTRED);
}

const GwProofPainter gw_navigation_conflict_painter = {
    N_("The Same Flags, Different Actions"), N_("Show the Two Views"), N_("Open the Islands"), paint};
