#include "core/problems/knight/knight.h"

#include "core/formats/reader.h"
#include "core/judge/runner.h"
#include "core/model/contest.h"
#include "core/problems/knight/moves.h"

static const GwRole roles[] = {
    [GW_ROLE_KNIGHT] =
        {
            .keyword = "knight",
            .name = N_("Knight"),
            .kind = GW_ROLE_SINGLE,
            .limit = 1,
            .missing = N_("Place the knight."),
            .off_limits = N_("The knight cannot stand off the board"),
        },
    [GW_ROLE_TARGET] =
        {
            .keyword = "target",
            .name = N_("Target"),
            .kind = GW_ROLE_LIST,
            .limit = 100000,
            .off_limits = N_("Targets cannot stand off the board"),
            .crowded = N_("Two targets cannot share a square"),
            .counted = N_("the number of targets M"),
            .contest = {1, 1000},
        },
};

static const GwLayer layers[] = {
    [GW_LAYER_HEAT] = {"heat", N_("Heat map"), TRUE},
    [GW_LAYER_DISTANCES] = {"distances", N_("Moves to every square"), TRUE},
    [GW_LAYER_ROUTES] = {"routes", N_("Routes"), TRUE},
    [GW_LAYER_MISTAKE] = {"mistake", N_("The classic mistake: stop at targets"), FALSE},
};

static void read_input(GwReader *reader, GwScenario *scenario)
{
    int targets = 0;
    GwCase *test_case = gw_reader_case_header(reader, GW_ROLE_TARGET, &targets);
    gw_reader_pieces(reader, test_case, GW_ROLE_KNIGHT, 1);
    gw_reader_pieces(reader, test_case, GW_ROLE_TARGET, targets);
}

static void write_input(const GwScenario *scenario, GString *out)
{
    const GwCase *test_case = gw_scenario_case(scenario, 0);
    gw_write_case_header(test_case, GW_ROLE_TARGET, out);
    gw_write_pieces(test_case, GW_ROLE_KNIGHT, out);
    gw_write_pieces(test_case, GW_ROLE_TARGET, out);
}

static const GwJudgeFormat format = {.read = read_input, .write = write_input, .prints_words = TRUE};

static void find_breaches(const GwCase *test_case, GPtrArray *sentences)
{
    gw_contest_find_shared_places(test_case, (GwRange){GW_ROLE_KNIGHT, GW_ROLE_TARGET}, sentences);
    const GwKnightMap map = gw_knight_map(test_case->size, gw_case_single(test_case, GW_ROLE_KNIGHT));
    for (int i = 0; i < gw_case_count(test_case, GW_ROLE_TARGET); i++)
        if (gw_knight_distance(&map, gw_case_points(test_case, GW_ROLE_TARGET)[i]) == GW_UNREACHABLE)
            g_ptr_array_add(
                sentences,
                g_strdup_printf(_("target %d cannot be reached, but the contest promises that all can"),
                                i + 1));
}

static void scatter(GwCase *test_case, GRand *random)
{
    const GwRange squares = {1, test_case->size};
    gw_case_add_apart(test_case, GW_ROLE_KNIGHT, 1, squares, random);
    gw_case_add_apart(test_case, GW_ROLE_TARGET, CLAMP(test_case->size / 2, 2, 1000), squares, random);
}

const GwProblem gw_knight = {
    .id = "knight",
    .number = 18404,
    .title = N_("Knight"),
    .statement = gw_knight_statement,
    .invitation = N_("Drag the knight or a target, and watch the counts follow."),
    .board = {.kind = GW_BOARD_GRID, .first = 1, .size = {1, 100000}, .default_size = 8},
    .max_cases = 1,
    .roles = roles,
    .n_roles = G_N_ELEMENTS(roles),
    .usual_role = GW_ROLE_TARGET,
    .focus_role = GW_ROLE_TARGET,
    .swept_role = GW_ROLE_TARGET,
    .usual_story = N_("Rings"),
    .stories = gw_knight_queue,
    .n_stories = GW_N_GRAINS,
    .layers = layers,
    .n_layers = G_N_ELEMENTS(layers),
    .contest = {.cases = {1, 1},
                .size = {1, 500},
                .coordinates = {1, GW_MAX_COORDINATE},
                .find_breaches = find_breaches},
    .scatter = scatter,
    .graph = gw_knight_graph,
    .pack = gw_knight_pack,
    .format = &format,
    .solver = &gw_knight_solver,
    .narrator = &gw_knight_narrator,
    .trials = &gw_knight_trials,
    .runner = &gw_runner_by_piece,
};
