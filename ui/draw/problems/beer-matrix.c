#include "ui/draw/problems/beer-matrix.h"

#include <math.h>

#include "core/problems/beer/beer.h"
#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"

enum {
    MOST_STORES = 100,
    MOST_LENGTHS = 80,
    HEADING = 22,
    HEAD = 20,
    NOTE = 52,
    LARGEST_CELL = 48,
    CELL_FOR_TEXT = 14,
    AIM = 6
};

static int count_places(const GwQuery *query)
{
    int count = 0;
    for (int role = GW_ROLE_HOME; role <= GW_ROLE_FESTIVAL; role++)
        count += gw_case_count(query->test_case, role);
    return count;
}

static gboolean has_too_many(const GwQuery *query)
{
    return gw_case_count(query->test_case, GW_ROLE_STORE) > MOST_STORES;
}

static GwPiece piece_of(const GwQuery *query, int place)
{
    GwPiece piece = {GW_ROLE_HOME, place};
    while (piece.index >= gw_case_count(query->test_case, piece.role))
        piece.index -= gw_case_count(query->test_case, piece.role++);
    return piece;
}

static GwPoint point_of(const GwQuery *query, int place)
{
    return gw_case_get(query->test_case, piece_of(query, place));
}

static gint64 metres_of(const GwQuery *query, GwPair pair)
{
    return gw_point_distance(point_of(query, pair.from), point_of(query, pair.to));
}

static gboolean is_leg(const GwQuery *query, GwPair pair)
{
    return pair.from != pair.to && metres_of(query, pair) <= (gint64)query->settings[GW_SETTING_BOX] *
                                                                 query->settings[GW_SETTING_METRES];
}

static GwPixel pixel_of(const GwPen *pen, const GwQuery *query, int place)
{
    return gw_viewport_project(&pen->viewport, point_of(query, place));
}

static GwRect cell_of(const GwQuery *query, GwRect area, GwPair pair)
{
    const double room = fmin(area.width, area.height - HEADING - NOTE) - HEAD;
    const double side = fmin(room / MAX(count_places(query), 1), LARGEST_CELL);
    return (GwRect){area.x + HEAD + pair.to * side, area.y + HEADING + HEAD + pair.from * side, side, side};
}

static double distance_to_line(GwPixel at, GwPixel from, GwPixel to)
{
    const GwPixel way = {to.x - from.x, to.y - from.y};
    const double part =
        ((at.x - from.x) * way.x + (at.y - from.y) * way.y) / fmax(way.x * way.x + way.y * way.y, 1);
    const GwPixel nearest = gw_pixel_between(from, to, CLAMP(part, 0, 1));
    return hypot(at.x - nearest.x, at.y - nearest.y);
}

GwPair gw_beer_pointed_pair(const GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwQuery *query = scene->query;
    const GwPixel at = {scene->pixel.x, scene->pixel.y};
    const gboolean is_pointing =
        area.width > 0 && gw_point_exists(scene->pixel) && !gw_piece_exists(scene->hovered);
    const int count = is_pointing && !has_too_many(query) ? count_places(query) : 0;
    GwPair best = {-1, -1};
    double least = gw_rect_holds(pen->viewport.area, at) ? AIM : 0;
    for (GwPair pair = {0, 0}; pair.from < count; pair.from++) {
        for (pair.to = 0; pair.to < count; pair.to++) {
            if (pair.from != pair.to && gw_rect_holds(cell_of(query, area, pair), at))
                return pair;
            const double distance =
                pair.from < pair.to && is_leg(query, pair)
                    ? distance_to_line(at, pixel_of(pen, query, pair.from), pixel_of(pen, query, pair.to))
                    : AIM;
            best = distance < least ? pair : best;
            least = fmin(least, distance);
        }
    }
    return best;
}

gboolean gw_beer_shows_matrix(const GwQuery *query)
{
    return gw_query_shows(query, GW_LAYER_MATRIX);
}

static void paint_heads(GwPen *pen, const GwQuery *query, GwRect area, int place)
{
    const GwRect cell = cell_of(query, area, (GwPair){place, place});
    const GwPiece piece = piece_of(query, place);
    const GwPixel heads[] = {{area.x + HEAD / 2.0, gw_rect_centre(cell).y},
                             {gw_rect_centre(cell).x, area.y + HEADING + HEAD / 2.0}};
    for (gsize i = 0; i < G_N_ELEMENTS(heads); i++) {
        if (piece.role != GW_ROLE_STORE)
            gw_painter_for(&gw_beer)->roles[piece.role](pen, heads[i], HEAD / 2.0 - 2, NULL);
        else if (cell.width >= CELL_FOR_TEXT ||
                 ((piece.index + 1) % 10 == 0 && (count_places(query) - 1 - place) * cell.width > HEAD))
            gw_draw_number(pen, (guint32)piece.index + 1, (GwFont){10, TRUE, pen->palette->ink}, heads[i]);
    }
}

static void paint_entries(GwPen *pen, const GwQuery *query, GwRect area)
{
    const int count = count_places(query);
    const double side = cell_of(query, area, (GwPair){0, 0}).width;
    const GwColour ground = gw_colour_mix(pen->palette->paper, pen->palette->ink, 0.06);
    const double metres_size =
        gw_query_shows(query, GW_LAYER_LENGTHS) ? gw_number_size(99999, side - 3, 12) : 0;
    GwNumbers numbers = gw_numbers(
        pen, (GwFont){metres_size > 0 ? metres_size : fmin(0.62 * side, 15), FALSE, pen->palette->ink});
    gw_path_rect(pen, (GwRect){area.x + HEAD, area.y + HEADING + HEAD, count * side, count * side});
    gw_fill(pen, ground);
    for (GwPair pair = {0, 0}; pair.from < count; pair.from++) {
        for (pair.to = 0; pair.to < count; pair.to++) {
            const GwRect cell = cell_of(query, area, pair);
            const gboolean is_one = is_leg(query, pair);
            if (is_one)
                gw_path_rect(pen, gw_rect_grown(cell, side >= CELL_FOR_TEXT ? -1 : 0));
            if (side >= CELL_FOR_TEXT && (metres_size == 0 || metres_of(query, pair) <= 99999))
                gw_numbers_add_on(&numbers,
                                  metres_size > 0 ? (guint32)metres_of(query, pair) : (guint32)is_one,
                                  gw_rect_centre(cell), is_one ? pen->palette->accent : ground);
        }
    }
    gw_fill(pen, pen->palette->accent);
    gw_numbers_flush(pen, &numbers);
}

static void ring(GwPen *pen, GwRect rect)
{
    gw_path_rect(pen, rect);
    gw_stroke(pen, pen->palette->ink, 5);
    gw_path_rect(pen, rect);
    gw_stroke(pen, pen->palette->highlight, 2.5);
}

/* Else the entry that the queue's story is trying. */
static GwPair lit_pair(const GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwPair pointed = gw_beer_pointed_pair(pen, scene, area);
    if (pointed.from >= 0 || scene->step == GW_STEP_RESULT ||
        scene->query->story != &gw_beer_queue[GW_GRAIN_NEIGHBOUR])
        return pointed;
    const GwQueueStep step = gw_queue_step(scene->result, scene->step);
    return gw_point_exists(step.neighbour.point) ? (GwPair){step.place, step.neighbour.place} : pointed;
}

void gw_beer_paint_matrix(GwPen *pen, const GwScene *scene, GwRect area)
{
    const GwQuery *query = scene->query;
    const GwFont note = {11, FALSE, pen->palette->faint_ink};
    gw_text(pen, _("Adjacency matrix"), (GwFont){12, TRUE, pen->palette->ink}, (GwPixel){area.x, area.y},
            (GwPixel){0, 0});
    if (has_too_many(query)) {
        gw_paragraph(pen, _("It is shown for towns of up to 100 stores."), note,
                     (GwPixel){area.x, area.y + HEADING}, area.width);
        return;
    }
    const int count = count_places(query);
    const GwRect end = cell_of(query, area, (GwPair){count, count});
    paint_entries(pen, query, area);
    for (int place = 0; place < count; place++) {
        paint_heads(pen, query, area, place);
        const GwRect first = cell_of(query, area, (GwPair){place, 0});
        if (gw_piece_equal(piece_of(query, place), scene->hovered))
            ring(pen, (GwRect){first.x, first.y, end.x - first.x, first.height});
    }
    const GwPair lit = lit_pair(pen, scene, area);
    if (lit.from >= 0) {
        ring(pen, cell_of(query, area, lit));
        ring(pen, cell_of(query, area, (GwPair){lit.to, lit.from}));
    }
    gw_paragraph(pen, _("An entry is filled if a full box lasts from the row’s place to the column’s."), note,
                 (GwPixel){area.x, end.y + 8}, area.width);
}

void gw_beer_paint_lit_leg(GwPen *pen, const GwScene *scene, GwPair lit)
{
    if (lit.from < 0)
        return;
    const gboolean can_be_walked = is_leg(scene->query, lit);
    GwLines line = gw_lines(pen);
    gw_lines_move(&line, pixel_of(pen, scene->query, lit.from));
    gw_lines_draw(&line, pixel_of(pen, scene->query, lit.to));
    gw_lines_flush(
        pen, &line,
        (GwLineStyle){can_be_walked ? pen->palette->highlight : pen->palette->bad, 6, !can_be_walked, TRUE});
}

static GwPixel middle_of(const GwPen *pen, const GwQuery *query, GwPair pair)
{
    return gw_pixel_between(pixel_of(pen, query, pair.from), pixel_of(pen, query, pair.to), 0.5);
}

static gboolean label_length(GwPen *pen, const GwQuery *query, GwPair pair, GwColour ground)
{
    const GwPhrase length = gw_phrase(_("%s m"), gw_number(metres_of(query, pair)).text);
    const GwPhrase text = is_leg(query, pair) ? length : gw_phrase("%s · %s", length.text, _("too far"));
    return gw_label(pen, text.text, middle_of(pen, query, pair), 0, ground) ||
           gw_label(pen, text.text, middle_of(pen, query, pair), 3, ground);
}

void gw_beer_label_lit_leg(GwPen *pen, const GwScene *scene, GwPair lit)
{
    if (lit.from >= 0)
        label_length(pen, scene->query, lit,
                     is_leg(scene->query, lit) ? pen->palette->highlight : pen->palette->bad);
}

int gw_beer_label_lengths(GwPen *pen, const GwScene *scene, GwPair lit)
{
    const GwQuery *query = scene->query;
    g_autoptr(GArray) in_view = g_array_new(FALSE, FALSE, sizeof(int));
    for (int place = 0, count = count_places(query); place < count && in_view->len <= MOST_STORES + 2;
         place++)
        if (gw_rect_holds(pen->viewport.area, pixel_of(pen, query, place)))
            g_array_append_val(in_view, place);
    int tried = 0;
    int left_out = 0;
    for (guint i = 0; i < in_view->len; i++) {
        for (guint k = i + 1; k < in_view->len; k++) {
            const GwPair pair = {g_array_index(in_view, int, i), g_array_index(in_view, int, k)};
            if (is_leg(query, pair) &&
                (pair.from != MIN(lit.from, lit.to) || pair.to != MAX(lit.from, lit.to)))
                left_out += tried++ >= MOST_LENGTHS || !label_length(pen, query, pair, pen->palette->card);
        }
    }
    return left_out;
}
