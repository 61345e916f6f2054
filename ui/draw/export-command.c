#include "ui/draw/export-command.h"

#include <math.h>

#include "core/base/error.h"
#include "core/formats/native.h"

static const double smallest_region = 0.5;
static const double farthest_region = 1e10;

void gw_export_options_clear(GwExportOptions *options)
{
    char *const texts[] = {options->out,   options->case_number, options->step,  options->width,
                           options->theme, options->layers,      options->focus, options->region};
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
           options->focus || options->region || options->every_step || options->no_legend ||
           options->no_caption || options->no_inset;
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
    return g_string_free(names->len > 0 ? names : g_string_append(names, "none"), FALSE);
}

static gboolean read_layers(const char *text, const GwProblem *problem, guint *layers, GError **error)
{
    if (text == NULL)
        return TRUE;
    *layers = 0;
    g_auto(GStrv) names = g_strsplit(g_str_equal(text, "none") ? "" : text, ",", -1);
    for (char **name = names; *name != NULL; name++) {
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

static gboolean read_focus(const char *text, GwQuery *query, GError **error)
{
    const GwProblem *problem = query->test_case->problem;
    if (text == NULL)
        return TRUE;
    const int first =
        problem->focus_role >= 0 ? gw_role_first_number(&problem->roles[problem->focus_role]) : 0;
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, first, G_MAXINT, &number, NULL) ||
        !gw_point_exists(gw_case_get(query->test_case, (GwPiece){problem->focus_role, (int)number - first})))
        return gw_argument_fail(error, "focus", text,
                                _("the number of a candidate or a target in this case"));
    query->focus = (int)number - first;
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

GwResult *gw_export_options_resolve(const GwExportOptions *options, const GwScenario *scenario,
                                    GwExport *export, GError **error)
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
    GwQuery query = gw_query(scenario, case_number - 1, GW_DEPTH_EXPLAINED);
    if (!gw_argument_number("width", options->width, (GwRange){GW_NARROWEST_FIGURE, GW_LONGEST_SIDE},
                            &export->width, error) ||
        !read_theme(options->theme, &export->theme, error) ||
        !read_layers(options->layers, scenario->problem, &query.layers, error) ||
        !read_focus(options->focus, &query, error) ||
        !read_region(options->region, scenario->problem, &export->region, error))
        return NULL;

    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    const int steps = gw_result_count_steps(result);
    if (options->step != NULL && steps == 0)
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
                        const GwExport *export, const char *out, const char *file)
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
    if (query->layers != gw_problem_default_layers(problem)) {
        g_autofree char *layers = name_layers(problem, query->layers);
        g_string_append_printf(command, " --layers %s", layers);
    }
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
