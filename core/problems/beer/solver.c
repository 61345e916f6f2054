#include "core/problems/beer/solver.h"

#include "core/problems/beer/place-index.h"

enum { HOME = 0, MOST_QUICK_STORES = 500 };

/* A breadth-first search from home, so its routes have the fewest stops. It can be run again with another
 * reach. */
typedef struct {
    const GwBeerResult *town;
    const GwCancel *cancel;
    GwPlaceIndex *index;
    int *queue;
    int queued;
    int *came_from; /* GW_NOT_REACHED, or a place; home comes from itself */
} Search;

static gboolean search_run(Search *search, gint64 reach, gboolean stop_at_festival)
{
    const int festival = search->town->festival;
    for (int i = 0; i < search->town->n_places; i++)
        search->came_from[i] = GW_NOT_REACHED;
    gw_place_index_fill(search->index, reach);

    /* Home finds itself among the rest. The festival has no beer to give. */
    search->queued = 0;
    for (int head = -1; head < search->queued && !gw_cancelled(search->cancel); head++) {
        const int from = head < 0 ? HOME : search->queue[head];
        if (from == festival)
            continue;
        const int found = gw_place_index_take(search->index, from, search->queue + search->queued);
        for (int i = 0; i < found; i++)
            search->came_from[search->queue[search->queued++]] = from;
        if (stop_at_festival && search->came_from[festival] != GW_NOT_REACHED)
            break;
    }
    return festival >= 0 && search->came_from[festival] != GW_NOT_REACHED;
}

static GArray *path_to(const int *came_from, int place)
{
    int legs = 0;
    for (int at = place; at != HOME; at = came_from[at])
        legs++;
    GArray *path = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int)), legs + 1);
    for (int at = place; legs >= 0; at = came_from[at])
        g_array_index(path, int, legs--) = at;
    return path;
}

gint64 gw_beer_leg_metres(const GwBeerResult *result, const GArray *path, int leg)
{
    return gw_point_distance(result->places[g_array_index(path, int, leg)],
                             result->places[g_array_index(path, int, leg + 1)]);
}

gint64 gw_beer_bottles(const GwBeerResult *result, gint64 metres)
{
    const int metres_a_bottle = result->base.query.settings[GW_SETTING_METRES];
    return (metres + metres_a_bottle - 1) / metres_a_bottle;
}

/* Bisects between a box that fails and one that works. Most towns need little more, so it first doubles. */
static void find_needed_box(GwBeerResult *result, Search *search)
{
    const int *settings = result->base.query.settings;
    const int direct[] = {HOME, result->festival};
    result->route = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(int)), direct, 2);
    gint64 fails = settings[GW_SETTING_BOX];
    gint64 works = gw_beer_bottles(result, gw_beer_leg_metres(result, result->route, 0));
    while (works - fails > 1 && !gw_cancelled(search->cancel)) {
        const gint64 box = MIN(2 * fails, fails + (works - fails) / 2);
        if (!search_run(search, box * settings[GW_SETTING_METRES], TRUE)) {
            fails = box;
            continue;
        }
        /* This route has the fewest stops for any box from its longest leg up to the one just tried. */
        g_array_unref(result->route);
        result->route = path_to(search->came_from, result->festival);
        gint64 longest = 0;
        for (int leg = 0; leg + 1 < (int)result->route->len; leg++)
            longest = MAX(longest, gw_beer_leg_metres(result, result->route, leg));
        works = gw_beer_bottles(result, longest);
    }
    result->needed_box = works;
}

/* The friends get as far along the needed route as the real box allows, and set out on its next leg. */
static GArray *doomed_walk(const GwBeerResult *result, const int *came_from)
{
    int last = (int)result->route->len - 1;
    while (last > 0 && came_from[g_array_index(result->route, int, last)] == GW_NOT_REACHED)
        last--;
    GArray *walk = path_to(came_from, g_array_index(result->route, int, last));
    return g_array_append_val(walk, g_array_index(result->route, int, last + 1));
}

static void count_waves(GwBeerResult *result, const Search *search)
{
    result->waves = g_new(int, result->n_places);
    for (int i = 0; i < result->n_places; i++)
        result->waves[i] = i == HOME ? 0 : GW_NOT_REACHED;
    for (int i = 0; i < search->queued; i++) {
        const int place = search->queue[i];
        if (place == HOME)
            continue;
        result->n_waves = result->waves[place] = result->waves[search->came_from[place]] + 1;
        result->reached_stores += place != result->festival;
    }
    if (result->happy)
        result->n_waves = result->waves[result->festival];
    result->by_wave = gw_groups(result->waves, result->n_places, result->n_waves);
}

static void explain(GwBeerResult *result, Search *search)
{
    count_waves(result, search);
    if (result->happy) {
        result->route = path_to(search->came_from, result->festival);
        result->walk = g_array_ref(result->route);
    } else if (result->festival >= 0) {
        g_autofree int *came_from = g_memdup2(search->came_from, result->n_places * sizeof(int));
        find_needed_box(result, search);
        result->walk = doomed_walk(result, came_from);
    }
}

static void gather_places(GwBeerResult *result)
{
    const GwCase *town = result->base.query.test_case;
    result->places = g_new(GwPoint, gw_case_count(town, GW_ROLE_STORE) + 2);
    for (int role = GW_ROLE_HOME; role <= GW_ROLE_FESTIVAL; role++)
        for (int i = 0; i < gw_case_count(town, role); i++)
            result->places[result->n_places++] = gw_case_points(town, role)[i];
    if (gw_case_count(town, GW_ROLE_FESTIVAL) > 0)
        result->festival = result->n_places - 1;
}

static void solve(GwResult *base, const GwCancel *cancel)
{
    GwBeerResult *result = (GwBeerResult *)base;
    result->reach = (gint64)base->query.settings[GW_SETTING_BOX] * base->query.settings[GW_SETTING_METRES];
    result->festival = -1;
    if (gw_case_count(base->query.test_case, GW_ROLE_HOME) == 0)
        return;
    gather_places(result);

    g_autoptr(GwPlaceIndex) index = gw_place_index_new(result->places, result->n_places);
    g_autofree int *queue = g_new(int, result->n_places);
    g_autofree int *came_from = g_new0(int, result->n_places);
    Search search = {result, cancel, index, queue, 0, came_from};
    const gboolean explained = base->query.depth == GW_DEPTH_EXPLAINED;
    result->happy = search_run(&search, result->reach, !explained && result->festival >= 0);
    const char *yours = gw_beer_your_word(result);
    if (result->festival >= 0)
        base->status = (yours != NULL ? g_str_equal(yours, gw_beer_word(result)) : result->happy)
                           ? GW_RESULT_SUCCESS
                           : GW_RESULT_FAILURE;
    if (explained && !gw_cancelled(cancel))
        explain(result, &search);
}

static void clear(GwResult *base)
{
    GwBeerResult *result = (GwBeerResult *)base;
    g_free(result->places);
    g_free(result->waves);
    gw_groups_clear(&result->by_wave);
    g_clear_pointer(&result->route, g_array_unref);
    g_clear_pointer(&result->walk, g_array_unref);
}

static gboolean is_quick(const GwQuery *query)
{
    return gw_case_count(query->test_case, GW_ROLE_STORE) <= MOST_QUICK_STORES;
}

static gboolean judge(const GwScenario *scenario, GwDepth depth, GString *out, GError **error)
{
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        g_autoptr(GwResult) result = gw_solve_case(scenario, i, depth);
        g_string_append(out, result->status == GW_RESULT_SUCCESS ? "happy\n" : "sad\n");
    }
    return TRUE;
}

/* Room for the whole reach of each stop, unless that dwarfs the town. */
static GwRegion region(const GwQuery *query)
{
    enum { MOST_TOWNS = 4, SMALLEST_TOWN = 1000, MARGIN_PART = 40 };
    GwPoint low;
    GwPoint high;
    if (!gw_case_bounds(query->test_case, &low, &high))
        return (GwRegion){{-500, 3500}, {-500, 2500}};
    const gint64 span = MAX(MAX((gint64)high.x - low.x, (gint64)high.y - low.y), SMALLEST_TOWN);
    const gint64 reach = (gint64)query->settings[GW_SETTING_BOX] * query->settings[GW_SETTING_METRES];
    const gint32 margin = (gint32)MIN(MIN(reach, MOST_TOWNS * span) + span / MARGIN_PART, GW_MAX_COORDINATE);
    return (GwRegion){{low.x - margin, high.x + margin}, {low.y - margin, high.y + margin}};
}

const GwSolver gw_beer_solver = {.result_size = sizeof(GwBeerResult),
                                 .is_quick = is_quick,
                                 .solve = solve,
                                 .clear = clear,
                                 .judge = judge,
                                 .region = region};

const char *gw_beer_your_word(const GwBeerResult *result)
{
    const GwAnswer *answer = result->base.query.answer;
    return answer == NULL || answer->words == NULL ? NULL : answer->words[0] != NULL ? answer->words[0] : "";
}

GwPiece gw_beer_piece(const GwBeerResult *result, int place)
{
    if (place == HOME || place == result->festival)
        return (GwPiece){place == HOME ? GW_ROLE_HOME : GW_ROLE_FESTIVAL, 0};
    return (GwPiece){GW_ROLE_STORE, place - 1};
}

int gw_beer_place(const GwBeerResult *result, GwPiece piece)
{
    return piece.role == GW_ROLE_HOME    ? HOME
           : piece.role == GW_ROLE_STORE ? piece.index + 1
                                         : result->festival;
}

/* Every leg but the last is followed by a refill. */
int gw_beer_count_steps(const GwBeerResult *result)
{
    return result->n_waves + 2 * ((int)result->walk->len - 1);
}

GwBeerStep gw_beer_step(const GwBeerResult *result, int step)
{
    const gint64 box = result->base.query.settings[GW_SETTING_BOX];
    if (step <= result->n_waves)
        return (GwBeerStep){step, -1, FALSE, box};
    const int walked = step - result->n_waves - 1;
    const gboolean refill = walked % 2 == 1;
    const gint64 drunk =
        refill ? 0 : gw_beer_bottles(result, gw_beer_leg_metres(result, result->walk, walked / 2));
    return (GwBeerStep){result->n_waves, walked / 2, refill, MAX(box - drunk, 0)};
}

GwPoint gw_beer_along(GwPoint from, GwPoint to, gint64 metres)
{
    const gint64 across = MIN(metres, ABS((gint64)to.x - from.x));
    const gint64 up = MIN(metres - across, ABS((gint64)to.y - from.y));
    return (GwPoint){(gint32)(from.x + (to.x > from.x ? across : -across)),
                     (gint32)(from.y + (to.y > from.y ? up : -up))};
}
