/* The street map, with the reach of each stop, the route, and the friends on their walk. */
#include "ui/draw/problems/beer-painter.h"

#include <math.h>

#include "core/problems/beer/solver.h"
#include "ui/draw/problems/beer-matrix.h"
#include "ui/draw/problems/beer-pieces.h"
#include "ui/draw/problems/beer-queue.h"
#include "ui/draw/scene/legend.h"
#include "ui/draw/tools/diamonds.h"
#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"
#include "ui/draw/tools/mask.h"
#include "ui/draw/tools/places.h"

enum {
    END_RADIUS = 15,
    STORE_RADIUS = 11,
    BOX_RADIUS = 12,
    MOST_BADGES = 110,
    MOST_OVER_PATH = 1500,
    MOST_LABELS = 30,
    SHORTEST_LABELLED_LEG = 40,
    MOST_GRAPH_PLACES = 1500,
    MOST_GRAPH_EDGES = 10000,
};

typedef struct {
    GwPen *pen;
    const GwScene *scene;
    const GwBeerResult *result; /* NULL while there is no home, or no result yet */
    gboolean playing;
    GwBeerStep step;
    double reach; /* in pixels */
} Town;

static GwSpot spot(const GwCase *test_case, const GwViewport *viewport, GwPiece piece)
{
    return (GwSpot){gw_viewport_project(viewport, gw_case_get(test_case, piece)),
                    piece.role == GW_ROLE_STORE ? STORE_RADIUS : END_RADIUS};
}

static GwPixel pixel_of(const Town *town, int place)
{
    return gw_viewport_project(&town->pen->viewport, town->result->places[place]);
}

static gboolean is_reached(const Town *town, int place)
{
    const int wave = town->result->waves[place];
    return wave != GW_NOT_REACHED && (!town->playing || wave <= town->step.wave);
}

static void paint_reach(const Town *town)
{
    GwPen *pen = town->pen;
    g_autoptr(GArray) reached = gw_pixels_new();
    g_autoptr(GArray) newest = gw_pixels_new();
    g_autoptr(GArray) beyond = gw_pixels_new();
    g_auto(GwPlaces) drawn = gw_places(pen, town->result->n_places);
    const gboolean spreading = town->playing && town->step.leg < 0;
    for (int place = 0; place < town->result->n_places; place++) {
        const GwPixel at = pixel_of(town, place);
        if (place == town->result->festival || !gw_diamond_shows(&pen->viewport, at, town->reach) ||
            !gw_places_take(&drawn, town->result->places[place]))
            continue;
        if (is_reached(town, place))
            gw_pixels_add(spreading && town->result->waves[place] == town->step.wave ? newest : reached, at);
        else if (!town->playing)
            gw_pixels_add(beyond, at);
    }
    const double growing =
        town->reach * (town->scene->previous_step < town->scene->step ? town->scene->glide : 1);
    gw_diamonds_fill(pen, reached, town->reach, pen->palette->good, 0.16);
    gw_diamonds_fill(pen, newest, growing, pen->palette->highlight, 0.3);
    gw_diamonds_outline(pen, beyond, town->reach, pen->palette->faint_ink, TRUE);
    gw_diamonds_outline(pen, reached, town->reach, pen->palette->good, FALSE);
    gw_diamonds_outline(pen, newest, growing, pen->palette->ink, FALSE);
}

/* A heap of stores has billions of pairs. FALSE, with nothing drawn, if there are too many to see. */
static gboolean paint_graph(const Town *town)
{
    const GwBeerResult *result = town->result;
    g_autoptr(GArray) nearby = g_array_new(FALSE, FALSE, sizeof(int));
    for (int place = 0; place < result->n_places && nearby->len <= MOST_GRAPH_PLACES; place++)
        if (gw_diamond_shows(&town->pen->viewport, pixel_of(town, place), town->reach))
            g_array_append_val(nearby, place);
    if (nearby->len > MOST_GRAPH_PLACES)
        return FALSE;

    const int *places = (const int *)nearby->data;
    GwLines lines = gw_lines(town->pen);
    int edges = 0;
    for (guint i = 0; i < nearby->len && edges <= MOST_GRAPH_EDGES; i++) {
        for (guint k = 0; k < i; k++) {
            if (gw_point_distance(result->places[places[i]], result->places[places[k]]) > result->reach)
                continue;
            gw_lines_move(&lines, pixel_of(town, places[i]));
            gw_lines_draw(&lines, pixel_of(town, places[k]));
            edges++;
        }
    }
    if (edges > MOST_GRAPH_EDGES) {
        g_array_unref(lines.ends);
        return FALSE;
    }
    gw_lines_flush(town->pen, &lines, (GwLineStyle){town->pen->palette->faint_ink, 1.3});
    return TRUE;
}

static GwPixel along_leg(const Town *town, const GArray *path, int leg, gint64 metres)
{
    const GwPoint *places = town->result->places;
    return gw_viewport_project(&town->pen->viewport,
                               gw_beer_along(places[g_array_index(path, int, leg)],
                                             places[g_array_index(path, int, leg + 1)], metres));
}

/* Part of a leg, along the streets. The lines are already at its start. */
static void trace_leg(const Town *town, GwLines *lines, const GArray *path, int leg, gint64 from, gint64 to)
{
    const GwPoint *places = town->result->places;
    const gint64 corner =
        ABS((gint64)places[g_array_index(path, int, leg + 1)].x - places[g_array_index(path, int, leg)].x);
    if (corner > from && corner < to)
        gw_lines_draw(lines, along_leg(town, path, leg, corner));
    gw_lines_draw(lines, along_leg(town, path, leg, to));
}

/* So many whole legs, and so many metres of the next. What lies beyond a full box is dashed. */
static void paint_path(const Town *town, const GArray *path, int whole_legs, gint64 more_metres)
{
    GwPen *pen = town->pen;
    const gint64 reach = town->result->reach;
    GwLines walked = gw_lines(pen);
    GwLines doomed = gw_lines(pen);
    GwLines overlong = gw_lines(pen);
    gw_lines_move(&walked, pixel_of(town, 0));
    for (int leg = 0; leg < whole_legs + (more_metres > 0); leg++) {
        const gint64 metres = leg < whole_legs ? gw_beer_leg_metres(town->result, path, leg) : more_metres;
        if (metres <= reach) {
            trace_leg(town, &walked, path, leg, 0, metres);
            continue;
        }
        /* The whole leg is marked, since its dry end may be a single metre. */
        gw_lines_move(&doomed, along_leg(town, path, leg, 0));
        trace_leg(town, &doomed, path, leg, 0, reach);
        gw_lines_move(&overlong, along_leg(town, path, leg, reach));
        trace_leg(town, &overlong, path, leg, reach, metres);
        gw_lines_move(&walked, along_leg(town, path, leg, metres));
    }
    gw_lines_repel_labels(pen, &walked);
    gw_lines_repel_labels(pen, &doomed);
    gw_lines_repel_labels(pen, &overlong);
    gw_lines_flush(pen, &doomed, (GwLineStyle){pen->palette->bad, 6, .cased = TRUE});
    gw_lines_flush(pen, &walked, (GwLineStyle){pen->palette->accent, 4, .cased = TRUE});
    gw_lines_flush(pen, &overlong, (GwLineStyle){pen->palette->bad, 4, .dashed = TRUE, .cased = TRUE});
}

static gboolean label_leg(const Town *town, const GArray *path, int leg)
{
    const gint64 metres = gw_beer_leg_metres(town->result, path, leg);
    const gint64 bottles = gw_beer_bottles(town->result, metres);
    const GwPalette *palette = town->pen->palette;
    const GwPhrase text = gw_phrase(gw_plural("%s m · %s bottle", "%s m · %s bottles", bottles),
                                    gw_number(metres).text, gw_number(bottles).text);
    const gboolean overlong = metres > town->result->reach;
    const GwPhrase forms[] = {overlong ? gw_phrase("%s · %s", text.text, _("too long")) : text,
                              overlong ? text : gw_phrase(_("%s m"), gw_number(metres).text)};
    static const int tenths[] = {5, 3, 7, 2, 8};
    for (gsize form = 0; form < G_N_ELEMENTS(forms); form++)
        for (gsize i = 0; i < G_N_ELEMENTS(tenths); i++)
            if (gw_label(town->pen, forms[form].text, along_leg(town, path, leg, metres * tenths[i] / 10), 3,
                         overlong ? palette->bad : palette->card))
                return TRUE;
    return FALSE;
}

/* Overlong legs come first, since they are the reason for the verdict. These return how many labels in view
 * were left out. */
static int label_legs(const Town *town, const GArray *path, int legs)
{
    const GwViewport *viewport = &town->pen->viewport;
    int tried = 0;
    int left_out = 0;
    for (int overlong = TRUE; overlong >= FALSE; overlong--) {
        for (int leg = 0; leg < legs; leg++) {
            const gint64 metres = gw_beer_leg_metres(town->result, path, leg);
            if ((metres > town->result->reach) != overlong ||
                !gw_rect_holds(viewport->area, along_leg(town, path, leg, metres / 2)))
                continue;
            const gboolean has_room =
                overlong || (double)metres * viewport->camera.scale >= SHORTEST_LABELLED_LEG;
            left_out += !(has_room && tried++ < MOST_LABELS && label_leg(town, path, leg));
        }
    }
    return left_out;
}

/* Those in view, as arrays of GwPixel. */
static void find_stores(const Town *town, GArray *reached, GArray *unreached)
{
    const GwPen *pen = town->pen;
    const GwCase *test_case = town->scene->query->test_case;
    const GwRect near_view = gw_rect_grown(pen->viewport.area, END_RADIUS);
    g_auto(GwPlaces) drawn = gw_places(pen, gw_case_count(test_case, GW_ROLE_STORE));
    for (int i = 0; i < gw_case_count(test_case, GW_ROLE_STORE); i++) {
        const GwPixel at = gw_viewport_project(&pen->viewport, gw_case_points(test_case, GW_ROLE_STORE)[i]);
        if (gw_rect_holds(near_view, at) &&
            gw_places_take(&drawn, gw_case_points(test_case, GW_ROLE_STORE)[i]))
            gw_pixels_add(town->result != NULL && is_reached(town, i + 1) ? reached : unreached, at);
    }
}

static void paint_stores(const Town *town, const GArray *reached, const GArray *unreached)
{
    GwPen *pen = town->pen;
    const guint visible = reached->len + unreached->len;
    if (visible <= MOST_BADGES) {
        const double radius = visible <= MOST_LABELS && town->reach > 3 * STORE_RADIUS ? STORE_RADIUS : 7;
        gw_stamp(pen, unreached, radius, gw_sketch_unreached_store, NULL);
        gw_stamp(pen, reached, radius, gw_sketch_store, NULL);
        for (guint i = 0; i < visible; i++)
            gw_label_avoid(pen, gw_rect_about(i < reached->len
                                                  ? g_array_index(reached, GwPixel, i)
                                                  : g_array_index(unreached, GwPixel, i - reached->len),
                                              radius));
    } else {
        gw_draw_dots(pen, unreached, 3.5, pen->palette->card, pen->palette->faint_ink);
        gw_draw_dots(pen, reached, 3.5, pen->palette->series[1], pen->palette->ink);
    }
}

static void paint_ends(const Town *town)
{
    GwPen *pen = town->pen;
    const GwCase *test_case = town->scene->query->test_case;
    const GwRect near_view = gw_rect_grown(pen->viewport.area, END_RADIUS);
    for (int role = GW_ROLE_HOME; role <= GW_ROLE_FESTIVAL; role += GW_ROLE_FESTIVAL - GW_ROLE_HOME) {
        const GwPixel at = gw_viewport_project(&pen->viewport, gw_case_single(test_case, role));
        if (gw_case_count(test_case, role) > 0 && gw_rect_holds(near_view, at)) {
            gw_beer_painter.roles[role](pen, at, END_RADIUS, NULL);
            gw_label_avoid(pen, gw_rect_about(at, END_RADIUS));
        }
    }
}

static int label_ends(const Town *town)
{
    const GwCase *test_case = town->scene->query->test_case;
    const GwPiece ends[] = {{GW_ROLE_HOME, 0}, {GW_ROLE_FESTIVAL, 0}};
    int left_out = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++) {
        const GwPixel at = spot(test_case, &town->pen->viewport, ends[i]).centre;
        if (gw_case_count(test_case, ends[i].role) > 0 && gw_rect_holds(town->pen->viewport.area, at))
            left_out += !gw_label(town->pen, gw_problem_piece_name(&gw_beer, ends[i]).text, at, END_RADIUS,
                                  town->pen->palette->card);
    }
    return left_out;
}

static void label_your_word(const Town *town)
{
    const GwResult *result = &town->result->base;
    g_autofree char *note = gw_result_piece_note(result, (GwPiece){GW_ROLE_FESTIVAL, 0});
    gw_label(town->pen, note, pixel_of(town, town->result->festival), END_RADIUS,
             result->status == GW_RESULT_SUCCESS ? gw_colour_of_mine(town->pen->palette)
                                                 : town->pen->palette->bad);
}

static int label_stores(const Town *town)
{
    const GwCase *test_case = town->scene->query->test_case;
    int visible[MOST_LABELS];
    int count = 0;
    for (int i = 0; i < gw_case_count(test_case, GW_ROLE_STORE); i++)
        if (gw_rect_holds(
                town->pen->viewport.area,
                gw_viewport_project(&town->pen->viewport, gw_case_points(test_case, GW_ROLE_STORE)[i])) &&
            count++ < MOST_LABELS)
            visible[count - 1] = i;
    int left_out = count;
    for (int i = 0; count <= MOST_LABELS && i < count; i++)
        left_out -=
            gw_label(town->pen, gw_number(visible[i] + 1).text,
                     spot(test_case, &town->pen->viewport, (GwPiece){GW_ROLE_STORE, visible[i]}).centre,
                     STORE_RADIUS, town->pen->palette->card);
    return left_out;
}

static GwRect omission_area(const GwPen *pen)
{
    enum { WIDTH = 170, HEIGHT = 24 };
    const GwRect area = pen->viewport.area;
    return (GwRect){area.x + area.width - WIDTH - 4, area.y + area.height - HEIGHT - 4, WIDTH, HEIGHT};
}

static void say_left_out(GwPen *pen, GwRect corner, int count)
{
    const GwPhrase text =
        gw_phrase(gw_plural("%s label has no room", "%s labels have no room", count), gw_number(count).text);
    const GwFont font = {10, FALSE, pen->palette->ink};
    const double width = gw_text_size(pen, text.text, font, 0).x + 12;
    const GwRect card = {corner.x + corner.width - width, corner.y + 3, width, corner.height - 3};
    gw_path_rounded(pen, card, 4);
    gw_fill(pen, pen->palette->card);
    gw_text(pen, text.text, font, gw_rect_centre(card), GW_CENTRED);
}

/* How far along their leg the friends are, and what is in the box, part of the way between two steps. */
typedef struct {
    int leg;
    gint64 metres;
    double bottles;
} Progress;

static Progress progress_of(const Town *town)
{
    const GwScene *scene = town->scene;
    const GwBeerResult *result = town->result;
    const gboolean gliding = scene->glide < 1 && ABS(scene->step - scene->previous_step) == 1;
    const int later = gliding ? MAX(scene->step, scene->previous_step) : scene->step;
    const double part = !gliding ? 1 : later == scene->step ? scene->glide : 1 - scene->glide;
    const GwBeerStep after = gw_beer_step(result, later);
    const double bottles_before = (double)gw_beer_step(result, MAX(later - 1, 0)).bottles;
    const double bottles = bottles_before + ((double)after.bottles - bottles_before) * part;
    if (after.leg < 0)
        return (Progress){-1, 0, bottles};
    const gint64 metres = MIN(gw_beer_leg_metres(result, result->walk, after.leg), result->reach);
    return (Progress){after.leg, after.refill ? metres : (gint64)((double)metres * part), bottles};
}

static void paint_friends(const Town *town, Progress progress, gint64 shortfall)
{
    GwPen *pen = town->pen;
    const GwPixel foot = along_leg(town, town->result->walk, progress.leg, progress.metres);
    if (!gw_rect_holds(pen->viewport.area, foot))
        return;
    /* The box is held up, so that it hides neither the store nor the spot where the beer runs out. */
    const double lift = foot.y - pen->viewport.area.y > 4 * BOX_RADIUS ? -2.5 * BOX_RADIUS : 2.5 * BOX_RADIUS;
    const GwPixel at = {foot.x, foot.y + lift};
    cairo_move_to(pen->cr, foot.x, foot.y);
    cairo_line_to(pen->cr, at.x, at.y);
    gw_stroke(pen, pen->palette->ink, 2);
    gw_path_circle(pen, foot, 4);
    gw_fill_and_stroke(pen, pen->palette->ink, pen->palette->card, 1.5);
    gw_draw_box(pen, at, BOX_RADIUS, progress.bottles / town->scene->query->settings[GW_SETTING_BOX]);
    gw_label_avoid(pen, gw_rect_about(at, BOX_RADIUS));

    const gint64 left = (gint64)round(progress.bottles);
    if (shortfall > 0)
        gw_label(pen, gw_phrase(_("%s m short"), gw_number(shortfall).text).text, at, BOX_RADIUS,
                 pen->palette->bad);
    else
        gw_label(pen, gw_phrase(_("%s left"), gw_number(left).text).text, at, BOX_RADIUS,
                 pen->palette->accent);
}

/* The matrix and the lengths are about the graph's legs, so they bring it along. */
static gboolean shows_graph(const GwQuery *query)
{
    return gw_query_shows(query, GW_LAYER_GRAPH) || gw_query_shows(query, GW_LAYER_MATRIX) ||
           gw_query_shows(query, GW_LAYER_LENGTHS);
}

static void paint(GwPen *pen, const GwScene *scene)
{
    const GwQuery *query = scene->query;
    const GwBeerResult *result =
        gw_case_count(query->test_case, GW_ROLE_HOME) > 0 ? (const GwBeerResult *)scene->result : NULL;
    Town town = {pen, scene, result, result != NULL && scene->step != GW_STEP_RESULT};
    town.reach = (double)query->settings[GW_SETTING_BOX] * query->settings[GW_SETTING_METRES] *
                 pen->viewport.camera.scale;
    if (town.playing)
        town.step = gw_beer_step(result, scene->step);
    gw_draw_streets(pen);
    gw_label_avoid(pen, gw_scale_bar_area(pen));
    if (result != NULL && (gw_query_shows(query, GW_LAYER_REACH) || (town.playing && town.step.leg < 0)))
        paint_reach(&town);
    gw_paint_overlay(pen, scene);
    const gboolean graph_is_missing = result != NULL && shows_graph(query) && !paint_graph(&town);

    const Progress progress = town.playing ? progress_of(&town) : (Progress){-1};
    const GArray *path = progress.leg >= 0 ? result->walk
                         : result != NULL && !town.playing && gw_query_shows(query, GW_LAYER_ROUTE)
                             ? result->route
                             : NULL;
    const gint64 shortfall = progress.leg >= 0 && progress.metres == result->reach
                                 ? gw_beer_leg_metres(result, path, progress.leg) - result->reach
                                 : 0;
    const int whole_legs = path == NULL       ? 0
                           : progress.leg < 0 ? (int)path->len - 1
                                              : progress.leg + (shortfall > 0 || scene->glide >= 1);
    g_autoptr(GArray) reached = gw_pixels_new();
    g_autoptr(GArray) unreached = gw_pixels_new();
    find_stores(&town, reached, unreached);
    /* A crowd would bury the path. */
    const gboolean is_crowded = reached->len + unreached->len > MOST_OVER_PATH;
    if (is_crowded)
        paint_stores(&town, reached, unreached);
    if (path != NULL)
        paint_path(&town, path, whole_legs, whole_legs == progress.leg ? progress.metres : 0);
    const GwPair lit = gw_beer_pointed_pair(pen, scene, scene->aside);
    gw_beer_paint_lit_leg(pen, scene, lit);
    if (!is_crowded)
        paint_stores(&town, reached, unreached);
    paint_ends(&town);
    gw_beer_label_lit_leg(pen, scene, lit);
    if (progress.leg >= 0)
        paint_friends(&town, progress, shortfall);
    if (graph_is_missing)
        gw_label(pen, _("Too many pairs to draw the graph here"),
                 (GwPixel){gw_rect_centre(pen->viewport.area).x, pen->viewport.area.y + 16}, 0,
                 pen->palette->bad);
    if (result != NULL && !town.playing && result->festival >= 0 && gw_beer_your_word(result) != NULL)
        label_your_word(&town);
    const GwRect corner = omission_area(pen);
    const gboolean has_lengths =
        result != NULL && gw_query_shows(query, GW_LAYER_LENGTHS) && !graph_is_missing;
    int left_out = 0;
    gw_label_avoid(pen, corner);
    if (gw_query_shows(query, GW_LAYER_LABELS) || gw_beer_shows_matrix(query)) {
        left_out += label_ends(&town);
        if (path != NULL && (town.playing || !(gw_query_shows_sweep(query) || has_lengths)))
            left_out += label_legs(&town, path, whole_legs);
        left_out += label_stores(&town);
    }
    left_out += has_lengths ? gw_beer_label_lengths(pen, scene, lit) : 0;
    if (left_out > 0)
        say_left_out(pen, corner, left_out);
    gw_draw_scale_bar(pen);
}

static GwRect extent(const GwQuery *query)
{
    return gw_region_rect(gw_beer.solver->region(query));
}

static void sketch_reach(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    static const GwPixel diamond[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    gw_path_polygon(pen, at, radius, diamond, G_N_ELEMENTS(diamond));
    gw_fill_and_stroke(pen, gw_colour_mix(pen->palette->paper, pen->palette->good, 0.25), pen->palette->good,
                       1);
}

static void sketch_route(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_sketch_line(pen, at, radius, pen->palette->accent, FALSE);
}

static void sketch_overlong(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_sketch_line(pen, at, radius, pen->palette->bad, TRUE);
}

static void sketch_edge(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    cairo_move_to(pen->cr, at.x - radius, at.y + radius / 2);
    cairo_line_to(pen->cr, at.x + radius, at.y - radius / 2);
    gw_stroke(pen, pen->palette->faint_ink, 1.3);
}

static int legend(const GwQuery *query, GwLegendItem *items)
{
    int count = 0;
    items[count++] = (GwLegendItem){_("Store"), gw_sketch_store};
    items[count++] = (GwLegendItem){_("Not reached"), gw_sketch_unreached_store};
    if (gw_query_shows(query, GW_LAYER_REACH))
        items[count++] = (GwLegendItem){gw_query_is_mine(query) ? _("Real reach") : _("Reach of a full box"),
                                        sketch_reach};
    if (gw_query_shows(query, GW_LAYER_ROUTE)) {
        items[count++] =
            (GwLegendItem){gw_query_is_mine(query) ? _("Right route") : _("Route"), sketch_route};
        items[count++] = (GwLegendItem){_("No beer left"), sketch_overlong};
    }
    if (shows_graph(query))
        items[count++] = (GwLegendItem){_("Pair within reach"), sketch_edge};
    return count;
}

const GwPainter gw_beer_painter = {
    .problem = &gw_beer,
    .extent = extent,
    .spot = spot,
    .paint = paint,
    .roles = {[GW_ROLE_HOME] = gw_sketch_home,
              [GW_ROLE_STORE] = gw_sketch_store,
              [GW_ROLE_FESTIVAL] = gw_sketch_festival},
    .legend = legend,
    .paint_aside = gw_beer_paint_matrix,
    .shows_aside = gw_beer_shows_matrix,
    .stories = (const GwStoryPainter *const[]){&gw_beer_queue_painter, &gw_beer_queue_painter,
                                               &gw_beer_queue_painter},
};
