#include "ui/draw/problems/grid/legend.h"

#include "core/formats/formats.h"
#include "ui/draw/problems/grid/sheet.h"
#include "ui/draw/scene/pieces.h"

enum { MOST_TILES = 7, PATIENCE_MS = 500 };

/* What a file's answer is like. Only running it tells, so it is run once, on its first sample. */
typedef struct {
    int sheets;
    gboolean searches, finds_regions, floods, has_goal, can_miss, has_states, has_costs;
    const char *other; /* the untranslated name of a second search on the board; or NULL */
} Habits;

static Habits try_sample(const GwCase *like)
{
    const GwProblem *problem = like->problem;
    const GwBlock *sample = gw_statement_sample(problem, 1);
    g_autoptr(GwScenario) input =
        sample != NULL ? gw_scenario_read_text(sample->text, &(GwCatalog){&problem, 1}, problem, NULL) : NULL;
    if (input == NULL)
        return (Habits){0};
    g_autoptr(GwCase) test_case = gw_case_copy(gw_scenario_case(input, 0));
    memcpy(test_case->numbers, like->numbers, sizeof like->numbers);
    const GwCancel patience = {.deadline = g_get_monotonic_time() + PATIENCE_MS * G_TIME_SPAN_MILLISECOND};
    g_autoptr(GString) out = g_string_new(NULL);
    g_auto(GwEvaluation) run = {test_case, out, &patience, .is_shown = TRUE};
    if (!gw_evaluate(&run, NULL) || run.n_shown == 0)
        return (Habits){0};
    const GwCall *call = run.shown[run.n_shown - 1];
    const GwCall *other = gw_other_search(&run);
    Habits habits = {
        .searches = !call->finds_regions,
        .finds_regions = call->finds_regions,
        .floods = call->floods,
        .has_goal = call->aim != GW_AIM_NONE,
        .can_miss = call->aim == GW_AIM_ALL,
        .has_states = call->n_states > 1,
        .has_costs = call->has_free_steps,
        .other = other == NULL ? NULL
                               : g_intern_string(other->name != NULL ? other->name : N_("the other search"))};
    for (int i = 0; i < run.n_shown; i++)
        habits.sheets += run.shown[i]->n_states;
    return habits;
}

/* A case's numbers may set how many states there are. */
static Habits habits_of(const GwCase *test_case)
{
    static GMutex lock;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    G_STATIC_ASSERT(GW_MAX_NUMBERS == 3);
    g_autofree char *key = g_strdup_printf("%s %d %d %d", test_case->problem->digest, test_case->numbers[0],
                                           test_case->numbers[1], test_case->numbers[2]);
    if (known == NULL)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    Habits *habits = g_hash_table_lookup(known, key);
    if (habits == NULL) {
        habits = g_new(Habits, 1);
        *habits = try_sample(test_case);
        g_hash_table_insert(known, g_steal_pointer(&key), habits);
    }
    return *habits;
}

gboolean gw_grid_shows_sheets(const GwQuery *query)
{
    return query->story == NULL && gw_query_shows(query, GW_GRID_LAYER_SHEETS) &&
           habits_of(query->test_case).sheets > 1;
}

static void sketch_route(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_sketch_line(pen, at, radius, pen->palette->accent, FALSE);
}

static void sketch_ramp(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwGridResult *result = gw_grid_result_of(data);
    gw_sketch_ramp(pen, at, radius, result != NULL ? gw_grid_farthest(result) : -1);
}

static void sketch_regions(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    for (int region = 0; region < 2; region++) {
        const GwRect square = gw_rect_about((GwPixel){at.x + (2 * region - 1) * radius, at.y}, radius - 0.5);
        const GwColour colour = gw_colour_of_region(pen->palette, region);
        gw_path_rect(pen, square);
        gw_fill_and_stroke(pen, colour, pen->palette->ink, 1);
        gw_draw_number(pen, (guint32)region + 1, (GwFont){10, FALSE, gw_colour_ink_on(colour)},
                       gw_rect_centre(square));
    }
}

static void sketch_other(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rect(pen, gw_rect_about(at, radius));
    gw_fill(pen, gw_colour_of_other_search(pen->palette));
}

static const char *capitalised(const char *name)
{
    GwPhrase text = gw_phrase("%s", name);
    text.text[0] = g_ascii_toupper(text.text[0]);
    return g_intern_string(text.text);
}

static GwLegendItem item_of(const char *name, const int *look)
{
    return (GwLegendItem){capitalised(_(name)), gw_sketch_whole_look, .data = look};
}

/* Of the tiles that share a look, the first stands for all. Each has its symbol in its cells. */
static int list_things(const GwProblem *problem, GwLegendItem *items)
{
    const GwBoard *board = &problem->board;
    int count = 0;
    guint seen = 1U << GW_LOOK_FLOOR;
    for (const GwTile *tile = board->tiles; tile < board->tiles + board->n_tiles && count < MOST_TILES;
         tile++) {
        if ((seen >> tile->look & 1U) == 0)
            items[count++] = item_of(tile->look == GW_LOOK_HEIGHT ? N_("Height") : tile->name, &tile->look);
        seen |= 1U << tile->look;
    }
    for (int i = 0; i < problem->n_roles; i++)
        items[count++] = item_of(problem->roles[i].name, &problem->roles[i].look);
    for (int i = 0; i < board->n_corners; i++)
        items[count++] = item_of(board->corners[i].name, &board->corners[i].look);
    return count;
}

int gw_grid_legend(const GwQuery *query, GwLegendItem *items)
{
    static const int water = GW_LOOK_WATER;
    const GwProblem *problem = query->test_case->problem;
    const Habits habits = gw_query_shows_sweep(query) ? (Habits){0} : habits_of(query->test_case);
    const gboolean is_mine = gw_query_is_mine(query);
    const gboolean has_colours = gw_query_shows(query, GW_GRID_LAYER_COLOURS);
    const gboolean has_route = habits.has_goal && gw_query_shows(query, GW_GRID_LAYER_ROUTE);
    int count = list_things(problem, items);
    if (habits.floods)
        items[count++] = item_of(N_("Under water"), &water);
    if (has_colours && habits.finds_regions)
        items[count++] =
            (GwLegendItem){is_mine ? _("Right regions") : capitalised(_("regions")), sketch_regions, 2};
    if (has_colours && habits.searches)
        items[count++] = (GwLegendItem){is_mine ? _("Right distances") : capitalised(_("distances")),
                                        sketch_ramp, GW_RAMP_STRETCH};
    if (has_colours && habits.other != NULL)
        items[count++] = (GwLegendItem){g_intern_string(gw_phrase(_("Reached by: %s"), _(habits.other)).text),
                                        sketch_other};
    if (has_route)
        items[count++] = (GwLegendItem){is_mine ? _("Right route") : _("Route"), sketch_route};
    if (has_route && (habits.has_states || habits.has_costs))
        items[count++] = (GwLegendItem){habits.has_states ? _("The state changes") : _("A cost is paid"),
                                        gw_sketch_turning_point};
    if (habits.can_miss)
        items[count++] = (GwLegendItem){_("Never reached"), gw_sketch_unreachable};
    if (is_mine && problem->answers_each_cell && !gw_query_shows_sweep(query))
        items[count++] = (GwLegendItem){_("Comes out wrong"), gw_sketch_wrong_target};
    return count;
}
