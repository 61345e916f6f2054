#include "ui/draw/tools/outline.h"

enum { EAST, N_WAYS = 4, FARTHEST_PIXEL = 1 << 20 };

/* Clockwise, with y downward. Corner (x, y) is the top left one of node (x, y). */
static const GwPoint ways[N_WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const GwPoint ahead_on_the_right[N_WAYS] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};

static gboolean is_inside(const GwLattice *lattice, int x, int y)
{
    return x >= 0 && y >= 0 && x < lattice->columns && y < lattice->rows &&
           lattice->inside[y * lattice->columns + x];
}

static gboolean can_go(const GwLattice *lattice, GwPoint corner, int way)
{
    return is_inside(lattice, corner.x + ahead_on_the_right[way].x, corner.y + ahead_on_the_right[way].y);
}

/* `halves` is a corner's place, doubled. */
static void line_to(GwPen *pen, const GwLattice *lattice, GwPoint halves)
{
    const double x = lattice->first.x + (halves.x - 1) * lattice->pitch.x / 2;
    const double y = lattice->first.y + (halves.y - 1) * lattice->pitch.y / 2;
    cairo_line_to(pen->cr, CLAMP(x, -FARTHEST_PIXEL, FARTHEST_PIXEL),
                  CLAMP(y, -FARTHEST_PIXEL, FARTHEST_PIXEL));
}

/* Walks with the inside on the right. A point is added only once the next shows that the line bends there. */
static void walk_round(GwPen *pen, const GwLattice *lattice, GwPoint start, guint8 *walked)
{
    GwPoint corner = start;
    GwPoint last = GW_NOWHERE;
    GwPoint stride = {0, 0};
    int way = EAST;
    cairo_new_sub_path(pen->cr);
    do {
        if (way == EAST)
            walked[corner.y * lattice->columns + corner.x] = TRUE;
        const GwPoint next = {2 * corner.x + lattice->cuts_corners * ways[way].x,
                              2 * corner.y + lattice->cuts_corners * ways[way].y};
        if (gw_point_exists(last) && !gw_point_equal(stride, (GwPoint){next.x - last.x, next.y - last.y})) {
            line_to(pen, lattice, last);
            stride = (GwPoint){next.x - last.x, next.y - last.y};
        }
        last = next;
        corner = (GwPoint){corner.x + ways[way].x, corner.y + ways[way].y};
        const int left = (way + N_WAYS - 1) % N_WAYS;
        way = !can_go(lattice, corner, way) ? (way + 1) % N_WAYS : can_go(lattice, corner, left) ? left : way;
    } while (way != EAST || !gw_point_equal(corner, start));
    line_to(pen, lattice, last);
    cairo_close_path(pen->cr);
}

void gw_path_outline(GwPen *pen, const GwLattice *lattice)
{
    g_autofree guint8 *walked = g_new0(guint8, (gsize)lattice->columns * lattice->rows);
    for (GwPoint node = {0, 0}; node.y < lattice->rows; node.y++)
        for (node.x = 0; node.x < lattice->columns; node.x++)
            if (lattice->inside[node.y * lattice->columns + node.x] &&
                !walked[node.y * lattice->columns + node.x] && !is_inside(lattice, node.x, node.y - 1))
                walk_round(pen, lattice, node, walked);
}
