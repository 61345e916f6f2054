#include "core/problems/beer/beer.h"

#include "core/base/random.h"
#include "core/formats/reader.h"
#include "core/judge/runner.h"

#define OUT_OF_TOWN N_("The town ends 1,000,000,000 m from its centre")

static const GwRole roles[] = {
    [GW_ROLE_HOME] =
        {
            .keyword = "home",
            .name = N_("Home"),
            .kind = GW_ROLE_SINGLE,
            .limit = 1,
            .missing = N_("Place home."),
            .off_limits = OUT_OF_TOWN,
        },
    [GW_ROLE_STORE] =
        {
            .keyword = "store",
            .name = N_("Store"),
            .kind = GW_ROLE_LIST,
            .limit = 100000,
            .off_limits = OUT_OF_TOWN,
            .counted = N_("the number of stores"),
            .contest = {0, 100},
        },
    [GW_ROLE_FESTIVAL] =
        {
            .keyword = "festival",
            .name = N_("Festival"),
            .kind = GW_ROLE_SINGLE,
            .limit = 1,
            .missing = N_("Place the festival."),
            .off_limits = OUT_OF_TOWN,
        },
};

static const GwSetting settings[] = {
    [GW_SETTING_BOX] = {.keyword = "box",
                        .name = N_("Bottles in a box"),
                        .standard = 20,
                        .range = {1, 1000000},
                        .fixed_by_contest = TRUE},
    [GW_SETTING_METRES] = {.keyword = "metres-per-bottle",
                           .name = N_("Metres a bottle"),
                           .standard = 50,
                           .range = {1, 1000000},
                           .fixed_by_contest = TRUE},
};

static const GwLayer layers[] = {
    [GW_LAYER_REACH] = {"reach", N_("Reach of each stop"), TRUE},
    [GW_LAYER_ROUTE] = {"route", N_("Route"), TRUE},
    [GW_LAYER_GRAPH] = {"graph", N_("Graph: every pair within reach"), FALSE},
    [GW_LAYER_LABELS] = {"labels", N_("Names, metres and bottles"), TRUE},
    [GW_LAYER_MATRIX] = {"matrix", N_("Adjacency matrix"), FALSE},
    [GW_LAYER_LENGTHS] = {"lengths", N_("The length of every leg"), FALSE},
};

static void read_input(GwReader *reader, GwScenario *scenario)
{
    const int cases = gw_reader_case_count(reader);
    for (int i = 0; i < cases && gw_reader_going(reader); i++) {
        int stores = 0;
        GwCase *town = gw_reader_case_header(reader, GW_ROLE_STORE, &stores);
        gw_reader_pieces(reader, town, GW_ROLE_HOME, 1);
        gw_reader_pieces(reader, town, GW_ROLE_STORE, stores);
        gw_reader_pieces(reader, town, GW_ROLE_FESTIVAL, 1);
    }
}

static void write_input(const GwScenario *scenario, GString *out)
{
    gw_write_case_count(scenario, out);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        const GwCase *town = gw_scenario_case(scenario, i);
        gw_write_case_header(town, GW_ROLE_STORE, out);
        for (int role = GW_ROLE_HOME; role <= GW_ROLE_FESTIVAL; role++)
            gw_write_pieces(town, role, out);
    }
}

static const GwJudgeFormat format = {.read = read_input, .write = write_input, .prints_words = TRUE};

/* One place in each block of a 5×3 town, so that they never heap up and the verdict could go either way. */
static void scatter(GwCase *town, GRand *random)
{
    enum { COLUMNS = 5, ROWS = 3, BLOCK = 800, STREET = 50 };
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const GwPoint within = gw_random_point(random, (GwRange){0, 500 / STREET});
        const int role = i == 0 ? GW_ROLE_HOME : i == COLUMNS * ROWS - 1 ? GW_ROLE_FESTIVAL : GW_ROLE_STORE;
        gw_case_append(town, role,
                       (GwPoint){i / ROWS * BLOCK + within.x * STREET, i % ROWS * BLOCK + within.y * STREET});
    }
}

const GwProblem gw_beer = {
    .id = "beer",
    .number = 9205,
    .title = N_("Beer Walk"),
    .statement = gw_beer_statement,
    .invitation = N_("Drag the festival away, and watch happy turn to sad."),
    .board = {.kind = GW_BOARD_PLANE, .first = 1, .snap = 50},
    .max_cases = GW_MAX_CASES,
    .roles = roles,
    .n_roles = G_N_ELEMENTS(roles),
    .usual_role = GW_ROLE_STORE,
    .focus_role = -1,
    .swept_role = GW_ROLE_FESTIVAL,
    .usual_story = N_("Reach and walk"),
    .stories = gw_beer_queue,
    .n_stories = GW_N_GRAINS,
    .settings = settings,
    .n_settings = G_N_ELEMENTS(settings),
    .layers = layers,
    .n_layers = G_N_ELEMENTS(layers),
    .contest = {.cases = {1, 50}, .coordinates = {G_MININT16, G_MAXINT16}},
    .scatter = scatter,
    .graph = gw_beer_graph,
    .pack = gw_beer_pack,
    .format = &format,
    .solver = &gw_beer_solver,
    .narrator = &gw_beer_narrator,
    .trials = &gw_beer_trials,
    .runner = &gw_runner_by_case,
};
