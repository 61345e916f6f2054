#include "ui/draw/export-command.h"

#include <math.h>

#include "core/base/error.h"
#include "core/formats/native.h"
#include "core/formats/scenario-options.h"
#include "core/judge/asking.h"
#include "core/model/story.h"

static const double smallest_region = 0.5;
static const double farthest_region = 1e10;

void gw_export_options_clear(GwExportOptions *options)
{
    char *const texts[] = {options->out,   options->case_number, options->step,  options->width,
                           options->theme, options->layers,      options->focus, options->region,
                           options->story, options->count_from};
    g_strfreev(options->solution);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

void gw_export_options_add(GwExportOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"export", 0, 0, G_OPTION_ARG_FILENAME, &options->out,
         N_("Write a .png, .svg or .pdf of FILE, with no window"), "OUT"},
        {"case", 0, 0, G_OPTION_ARG_STRING, &options->case_number, N_("The case to draw, from 1"), "I"},
        {"step", 0, 0, G_OPTION_ARG_STRING, &options->step,
         N_("The playback step to draw, from 0 (else the result)"), "S"},
        {"every-step", 0, 0, G_OPTION_ARG_NONE, &options->every_step,
         N_("Write every step, as OUT-00, OUT-01, …"), NULL},
        {"width", 0, 0, G_OPTION_ARG_STRING, &options->width, N_("The width in pixels (1000)"), "PX"},
        {"theme", 0, 0, G_OPTION_ARG_STRING, &options->theme, N_("The colours (light)"), "light|dark|print"},
        {"layers", 0, 0, G_OPTION_ARG_STRING, &options->layers, N_("The layers to show, or “none”"), "A,B,…"},
        {"focus", 0, 0, G_OPTION_ARG_STRING, &options->focus,
         N_("The candidate or target that the steps lead to"), "NUMBER"},
        {"story", 0, 0, G_OPTION_ARG_STRING, &options->story, N_("Which steps to draw (else the usual ones)"),
         "NAME"},
        {"solution", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->solution,
         N_("Run this program, and draw its answer. Repeat it for more files"), "SOURCE"},
        {"count-from", 0, 0, G_OPTION_ARG_STRING, &options->count_from,
         N_("How the program counts the places of its steps"), "0|1"},
        {"region", 0, 0, G_OPTION_ARG_STRING, &options->region,
         N_("Only the part between two corners, in the problem’s coordinates"), "A,B,A,B"},
        {"no-legend", 0, 0, G_OPTION_ARG_NONE, &options->no_legend, N_("Leave out the legend"), NULL},
        {"no-caption", 0, 0, G_OPTION_ARG_NONE, &options->no_caption, N_("Leave out the caption"), NULL},
        {"no-inset", 0, 0, G_OPTION_ARG_NONE, &options->no_inset, N_("Leave out the magnified view"), NULL},
        {NULL},
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

gboolean gw_export_options_any(const GwExportOptions *options)
{
    return options->case_number || options->step || options->width || options->theme || options->layers ||
           options->focus || options->region || options->story || options->solution || options->count_from ||
           options->every_step || options->no_legend || options->no_caption || options->no_inset;
}

static gboolean read_theme(const char *text, GwTheme *theme, GError **error)
{
    for (*theme = 0; *theme < GW_N_THEMES; ++*theme)
        if (text == NULL || g_str_equal(text, gw_palette(*theme)->keyword))
            return TRUE;
    return gw_argument_fail(error, "theme", text, "light|dark|print");
}

static char *name_layers(const GwProblem *problem, guint layers)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; i < problem->n_layers; i++)
        if ((layers >> i & 1U) != 0)
            g_string_append_printf(names, "%s%s", names->len > 0 ? "," : "", problem->layers[i].keyword);
    if (names->len == 0)
        g_string_append(names, "none");
    return g_string_free(
        g_string_append(names, (layers >> GW_LAYER_SWEEP & 1U) != 0 ? "," GW_SWEEP_KEYWORD : ""), FALSE);
}

static gboolean read_layers(const char *text, const GwProblem *problem, guint *layers, GError **error)
{
    if (text == NULL)
        return TRUE;
    /* Named alone, the sweep is added to the usual ones. */
    *layers = g_str_equal(text, GW_SWEEP_KEYWORD) ? *layers : 0;
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    for (char **name = names; *name != NULL; name++) {
        *layers |= (guint)g_str_equal(*name, GW_SWEEP_KEYWORD) << GW_LAYER_SWEEP;
        if (g_str_equal(*name, "none") || g_str_equal(*name, GW_SWEEP_KEYWORD))
            continue;
        int layer = 0;
        while (layer < problem->n_layers && !g_str_equal(problem->layers[layer].keyword, *name))
            layer++;
        if (layer == problem->n_layers) {
            g_autofree char *all = name_layers(problem, G_MAXUINT);
            return gw_argument_fail(error, "layers", *name, all);
        }
        *layers |= 1U << layer;
    }
    return TRUE;
}

/* From the place of a number in --region to its place in x, y, x, y. */
static gsize corner_index(const GwProblem *problem, gsize written)
{
    return written / 2 * 2 + (gsize)gw_problem_geometry(problem)->axes[written % 2].coordinate;
}

static gboolean read_region(const char *text, const GwProblem *problem, GwRect *region, GError **error)
{
    if (text == NULL)
        return TRUE;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    double corners[4] = {0};
    gboolean good = g_strv_length(words) == G_N_ELEMENTS(corners);
    for (gsize i = 0; good && i < G_N_ELEMENTS(corners); i++) {
        char *end = NULL;
        double *corner = &corners[corner_index(problem, i)];
        *corner = g_ascii_strtod(words[i], &end);
        good = end != words[i] && *end == '\0' && fabs(*corner) <= farthest_region;
    }
    *region = (GwRect){fmin(corners[0], corners[2]), fmin(corners[1], corners[3]),
                       fabs(corners[2] - corners[0]), fabs(corners[3] - corners[1])};
    return (good && fmin(region->width, region->height) >= smallest_region) ||
           gw_argument_fail(error, "region", text, _("two opposite corners, such as 0,0,2000,1500"));
}

static gboolean read_story(const char *text, GwQuery *query, GError **error)
{
    const GwProblem *problem = query->test_case->problem;
    g_autoptr(GString) all = g_string_new(NULL);
    for (int i = 1; i < gw_story_count(problem); i++) {
        const GwStory *story = gw_story_at(problem, i);
        query->story = g_strcmp0(text, story->keyword) == 0 ? story : query->story;
        g_string_append_printf(all, "%s%s", i > 1 ? "|" : "", story->keyword);
    }
    return text == NULL || query->story != NULL || gw_argument_fail(error, "story", text, all->str);
}

static gboolean run_solution(const GwExportOptions *options, const GwScenario *scenario, int case_index,
                             const GwExport *export, GwQuery *query, const GwCancel *cancel, GError **error)
{
    const gboolean sweeps = gw_query_shows(query, GW_LAYER_SWEEP);
    if (options->solution == NULL)
        return (!sweeps && (query->story == NULL || !query->story->is_yours)) ||
               gw_fail(error, GW_ERROR_INPUT,
                       _("The sweep and the story “yours” need a program: --solution SOURCE."));
    if (query->story != NULL && !query->story->is_yours)
        return gw_fail(error, GW_ERROR_INPUT, _("The story “%s” is Gridwalk’s own, and takes no --solution."),
                       query->story->keyword);
    GwCheck check = gw_check_defaults(scenario->problem);
    check.cancel = cancel;
    const GwSweepOrder order = {
        export->region.width > 0 ? gw_rect_region(export->region) : gw_sweep_whole_region(query), TRUE};
    return gw_ask_program(&check, &(GwSubmission){options->solution}, scenario, case_index,
                          sweeps ? &order : NULL, query, error);
}

GwResult *gw_export_options_resolve(const GwExportOptions *options, const GwScenario *scenario,
                                    GwExport *export, const GwCancel *cancel, GError **error)
{
    *export = gw_export_defaults();
    export->every_step = options->every_step;
    export->legend = !options->no_legend;
    export->caption = !options->no_caption;
    export->aside = !options->no_inset;
    int case_number = 1;
    if (!gw_argument_number("case", options->case_number, (GwRange){1, gw_scenario_count(scenario)},
                            &case_number, error))
        return NULL;
    const GwQuery borrowed = gw_query(scenario, case_number - 1, GW_DEPTH_EXPLAINED);
    g_auto(GwQuery) query = gw_query_hold(&borrowed);
    if (!gw_argument_number("width", options->width, (GwRange){GW_NARROWEST_FIGURE, GW_LONGEST_SIDE},
                            &export->width, error) ||
        !read_theme(options->theme, &export->theme, error) ||
        !read_layers(options->layers, scenario->problem, &query.layers, error) ||
        !gw_option_read_focus(options->focus, query.test_case, &query.focus, error) ||
        !read_story(options->story, &query, error) ||
        !gw_argument_number("count-from", options->count_from, (GwRange){0, 1}, &query.counts_from, error) ||
        !read_region(options->region, scenario->problem, &export->region, error) ||
        !run_solution(options, scenario, case_number - 1, export, &query, cancel, error))
        return NULL;

    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    const int steps = gw_result_count_steps(result);
    if ((options->step != NULL || options->every_step) && steps == 0 && result->telling != NULL)
        gw_fail(error, GW_ERROR_INPUT, "%s %s", _("There are no steps."), _(query.story->if_empty));
    else if (options->step != NULL && steps == 0)
        gw_fail(error, GW_ERROR_INPUT, _("an unfinished case has no steps"));
    else if (gw_argument_number("step", options->step, (GwRange){0, steps - 1}, &export->step, error))
        return g_steal_pointer(&result);
    return NULL;
}

static void append_region(GString *command, const GwProblem *problem, GwRect region)
{
    const double corners[] = {region.x, region.y, region.x + region.width, region.y + region.height};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(command, "%s%s", i == 0 ? " --region=" : ",",
                               g_ascii_dtostr(text, sizeof text, corners[corner_index(problem, i)]));
    }
}

char *gw_export_command(const GwScenario *scenario, int case_index, const GwQuery *query,
                        const GwExport *export, const char *out, const char *file,
                        const char *const *solution)
{
    const GwProblem *problem = scenario->problem;
    GString *command = g_string_new("gridwalk --export");
    gw_append_shell_word(command, out);
    if (case_index > 0)
        g_string_append_printf(command, " --case %d", case_index + 1);
    if (export->every_step)
        g_string_append(command, " --every-step");
    else if (export->step != GW_STEP_RESULT)
        g_string_append_printf(command, " --step %d", export->step);
    g_string_append_printf(command, " --width %d --theme %s", export->width,
                           gw_palette(export->theme)->keyword);
    const guint shown = gw_query_shows_sweep(query) ? query->layers : query->layers & ~(1U << GW_LAYER_SWEEP);
    if (shown != gw_problem_default_layers(problem)) {
        g_autofree char *layers = name_layers(problem, shown);
        g_string_append_printf(command, " --layers %s", layers);
    }
    if (query->story != NULL)
        g_string_append_printf(command, " --story %s", query->story->keyword);
    for (; query->whose == GW_WHOSE_MINE && *solution != NULL; solution++)
        gw_append_shell_word(g_string_append(command, " --solution"), *solution);
    if (query->story != NULL && query->counts_from != problem->board.first)
        g_string_append_printf(command, " --count-from %d", query->counts_from);
    if (query->focus > 0)
        g_string_append_printf(command, " --focus %d",
                               query->focus + gw_role_first_number(&problem->roles[problem->focus_role]));
    if (export->region.width > 0)
        append_region(command, problem, export->region);
    g_string_append_printf(command, "%s%s%s", export->legend ? "" : " --no-legend",
                           export->caption ? "" : " --no-caption", export->aside ? "" : " --no-inset");

    if (file != NULL) {
        g_string_append_printf(command, " --problem %s", problem->id);
        /* The file may have been opened with these options, and not hold the settings itself. */
        for (int i = 0; i < problem->n_settings; i++)
            if (problem->settings[i].option.help != NULL)
                g_string_append_printf(command, " --%s %d", problem->settings[i].keyword,
                                       scenario->settings[i]);
        gw_append_shell_word(command, file);
    } else {
        g_autofree char *text = gw_native_write(scenario);
        g_string_append_printf(command, " - <<'EOF'\n%sEOF", text);
    }
    return g_string_free(command, FALSE);
}
