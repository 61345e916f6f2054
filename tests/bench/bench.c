#include "tests/bench/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/random.h"
#include "tests/support/plain.h"

static int compare(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

GArray *samples_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

double median(GArray *samples)
{
    g_array_sort(samples, compare);
    return g_array_index(samples, double, samples->len / 2);
}

double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

Cost time_process(const char *const *command, const char *input, const char *output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    unlink(output);
    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    const gint64 start = g_get_monotonic_time();
    g_assert_cmpint(posix_spawnp(&child, command[0], &files, NULL, (char **)command, environ), ==, 0);
    wait4(child, &status, 0, &usage);
    const Cost cost = {milliseconds_since(start), (int)(usage.ru_maxrss >> 10),
                       (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
                           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000};
    posix_spawn_file_actions_destroy(&files);
    g_assert_cmpint(status, ==, 0);
    return cost;
}

void race(const char *const *first, const char *const *second, const char *input, int rounds,
          double *milliseconds)
{
    GArray *samples[] = {samples_new(), samples_new()};
    for (int i = 0; i < 2 * rounds; i++) {
        const Cost cost =
            time_process(i % 2 == 0 ? first : second, input, scratch(i % 2 == 0 ? "first" : "second"));
        g_array_append_val(samples[i % 2], cost.milliseconds);
    }
    for (int i = 0; i < 2; i++) {
        milliseconds[i] = median(samples[i]);
        g_array_unref(samples[i]);
    }
}

const char *verdict_on(gboolean reached)
{
    return reached ? "reached" : "MISSED";
}

GwScenario *largest_scenario(const GwProblem *problem, gboolean at_limits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const int role = problem->usual_role;
    const int count = at_limits ? problem->roles[role].limit : problem->roles[role].contest.max;
    GwScenario *scenario = gw_scenario_new(problem);
    for (int i = 0; i < (at_limits ? 1 : problem->contest.cases.max); i++) {
        if (problem->board.kind == GW_BOARD_PLANE) {
            g_autoptr(GwScenario) town = hard_town(TOWN_EVEN, count, random);
            g_ptr_array_add(scenario->cases, gw_case_ref(gw_scenario_case(town, 0)));
            continue;
        }
        GwCase *test_case =
            gw_scenario_add_case(scenario, at_limits ? problem->board.size.max : problem->contest.size.max);
        for (int other = 0; other < problem->n_roles; other++)
            for (int k = 0; k < (other == role ? count : 1); k++)
                gw_case_append(test_case, other,
                               gw_random_point(random, gw_board_open_span(&problem->board, test_case->size)));
    }
    return scenario;
}
