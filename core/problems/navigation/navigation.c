#include "core/problems/navigation/navigation.h"

#include "core/base/random.h"
#include "core/formats/reader.h"
#include "core/model/contest.h"
#include "core/problems/navigation/anna-story.h"
#include "core/problems/navigation/kept-answer.h"
#include "core/problems/navigation/solver.h"

static const GwRole roles[] = {
    [GW_ROLE_CANDIDATE] =
        {
            .keyword = "candidate",
            .name = N_("Candidate"),
            .kind = GW_ROLE_NUMBERED,
            .limit = GW_MAX_CANDIDATES,
            .missing = N_("Place a candidate."),
            .off_limits = N_("Candidates cannot stand on the coast or in the sea"),
            .crowded = N_("Two candidates cannot share a cell"),
            .counted = N_("the number of candidates K"),
            .contest = {GW_MAX_CANDIDATES, GW_MAX_CANDIDATES},
        },
    [GW_ROLE_BRUNO] =
        {
            .keyword = "bruno",
            .name = N_("Bruno"),
            .kind = GW_ROLE_SINGLE,
            .limit = 1,
            .missing = N_("Place Bruno."),
            .off_limits = N_("Bruno cannot stand on the coast or in the sea"),
        },
};

static const int strategies[] = {14, 13, 12, 10, 8, 0};

static const GwSetting settings[] = {
    [GW_SETTING_STRATEGY] = {.keyword = "strategy",
                             .name = N_("Strategy"),
                             .standard = 8,
                             .unstated = 10,
                             .choices = strategies,
                             .option = {N_("Anna and Bruno’s strategy (the file’s, else 8)"),
                                        "8|10|12|13|14"}},
};

static const GwLayer layers[] = {
    [GW_LAYER_WALK] = {"walk", N_("Bruno’s walk"), TRUE},
    [GW_LAYER_SLOTS] = {"slots", N_("Slots in their candidates’ colours"), FALSE},
    [GW_LAYER_NEAR] = {"near", N_("Near cells"), FALSE},
    [GW_LAYER_ARROWS] = {"arrows", N_("Bruno’s action on every cell"), FALSE},
    [GW_LAYER_READINGS] = {"readings", N_("The party’s rows and their readings (strategy 8)"), TRUE},
};

static void read_input(GwReader *reader, GwScenario *scenario)
{
    const int cases = gw_reader_case_count(reader);
    for (int i = 0; i < cases && gw_reader_going(reader); i++) {
        int candidates = 0;
        GwCase *test_case = gw_reader_case_header(reader, GW_ROLE_CANDIDATE, &candidates);
        gw_reader_pieces(reader, test_case, GW_ROLE_CANDIDATE, candidates);
        gw_reader_pieces(reader, test_case, GW_ROLE_BRUNO, 1);
    }
}

static void write_input(const GwScenario *scenario, GString *out)
{
    gw_write_case_count(scenario, out);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        const GwCase *test_case = gw_scenario_case(scenario, i);
        gw_write_case_header(test_case, GW_ROLE_CANDIDATE, out);
        gw_write_pieces(test_case, GW_ROLE_CANDIDATE, out);
        gw_write_pieces(test_case, GW_ROLE_BRUNO, out);
    }
}

static const GwJudgeFormat format = {.read = read_input,
                                     .write = write_input,
                                     .write_answer = gw_island_answer_write,
                                     .read_answer = gw_island_answer_read};

static void find_breaches(const GwCase *test_case, GPtrArray *sentences)
{
    gw_contest_find_shared_places(test_case, (GwRange){GW_ROLE_CANDIDATE, GW_ROLE_CANDIDATE}, sentences);
}

static void scatter(GwCase *test_case, GRand *random)
{
    const GwRange inland = gw_board_open_span(&gw_navigation.board, test_case->size);
    gw_case_add_apart(test_case, GW_ROLE_CANDIDATE, GW_MAX_CANDIDATES, inland, random);
    gw_case_append(test_case, GW_ROLE_BRUNO, gw_random_point(random, inland));
}

const GwProblem gw_navigation = {
    .id = "navigation",
    .title = N_("Navigation"),
    .statement = gw_navigation_statement,
    .invitation = N_("Drag Bruno, the dark figure, and watch him find his way to the star."),
    .board = {.kind = GW_BOARD_GRID,
              .first = 0,
              .margin = 1,
              .size = {3, 1000},
              .default_size = 10,
              .cell_limit = 100000000},
    .max_cases = GW_MAX_CASES,
    .roles = roles,
    .n_roles = G_N_ELEMENTS(roles),
    .usual_role = GW_ROLE_CANDIDATE,
    .focus_role = GW_ROLE_CANDIDATE,
    .swept_role = GW_ROLE_BRUNO,
    .usual_story = N_("Bruno’s walk"),
    .stories = &gw_navigation_anna,
    .n_stories = 1,
    .settings = settings,
    .n_settings = G_N_ELEMENTS(settings),
    .layers = layers,
    .n_layers = G_N_ELEMENTS(layers),
    .contest = {.cases = {1, 300},
                .size = {5, 100},
                .coordinates = {0, GW_MAX_COORDINATE},
                .find_breaches = find_breaches},
    .scatter = scatter,
    .pack = gw_navigation_pack,
    .format = &format,
    .solver = &gw_navigation_solver,
    .narrator = &gw_navigation_narrator,
    .trials = &gw_navigation_trials,
    .runner = &gw_navigation_runner,
};
