#include "ui/draw/problems/navigation/standing.h"

#include <math.h>

#include "ui/draw/problems/navigation/pieces.h"

GwPixel gw_bruno_stand(const GwCase *test_case, const GwViewport *viewport, GwPoint cell)
{
    GwPixel at = gw_standing_place(viewport, cell);
    if (gw_case_find(test_case, GW_ROLE_CANDIDATE, cell) >= 0)
        at.x -= 1.6 * gw_piece_radius(viewport);
    return at;
}

/* Where cells are smaller than pieces, one that would cover another stands aside, and a line leads to its
 * cell. */
static GwPixel find_room(const GwPixel *others, int count, GwPixel wanted, double radius)
{
    enum { WAYS = 8, RINGS = 4 };
    for (int try = WAYS - 1; try < WAYS * RINGS; try++) {
        const int ring = try / WAYS;
        const double angle = 2 * G_PI * (try % WAYS) / WAYS - G_PI_4;
        const GwPixel at = {wanted.x + 1.5 * radius * ring * cos(angle),
                            wanted.y + 1.5 * radius * ring * sin(angle)};
        int free_of = 0;
        while (free_of < count && hypot(others[free_of].x - at.x, others[free_of].y - at.y) >= 2.1 * radius)
            free_of++;
        if (free_of == count)
            return at;
    }
    return wanted;
}

GwSpot gw_navigation_spot(const GwCase *test_case, const GwViewport *viewport, GwPiece piece)
{
    const double radius = gw_piece_radius(viewport);
    const GwPoint cell = gw_case_get(test_case, piece);
    if (viewport->camera.scale >= 2.1 * radius)
        return (GwSpot){piece.role == GW_ROLE_BRUNO ? gw_bruno_stand(test_case, viewport, cell)
                                                    : gw_standing_place(viewport, cell),
                        radius};
    GwPixel before[GW_MAX_CANDIDATES];
    const int count = piece.role == GW_ROLE_BRUNO ? gw_case_count(test_case, GW_ROLE_CANDIDATE) : piece.index;
    for (int i = 0; i < count; i++)
        before[i] = find_room(
            before, i, gw_standing_place(viewport, gw_case_points(test_case, GW_ROLE_CANDIDATE)[i]), radius);
    return (GwSpot){find_room(before, count, gw_standing_place(viewport, cell), radius), radius};
}

void gw_tie_to_cell(GwPen *pen, const GwCase *test_case, GwPiece piece)
{
    const GwPixel at = gw_navigation_spot(test_case, &pen->viewport, piece).centre;
    const GwPixel foot = gw_standing_place(&pen->viewport, gw_case_get(test_case, piece));
    if (!gw_point_exists(gw_case_get(test_case, piece)) || pen->viewport.camera.scale >= GW_CELL_FOR_FLAGS ||
        !gw_rect_holds(pen->viewport.area, foot) || hypot(at.x - foot.x, at.y - foot.y) < 1)
        return;
    cairo_move_to(pen->cr, at.x, at.y);
    cairo_line_to(pen->cr, foot.x, foot.y);
    gw_path_circle(pen, foot, 1);
    gw_stroke(pen, pen->palette->ink, 1.5);
}
