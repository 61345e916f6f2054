#include "ui/draw/export-options.h"

#include <math.h>

#include "core/formats/embedded.h"
#include "core/formats/scenario-options.h"
#include "core/inside/stories.h"
#include "core/inside/story.h"
#include "core/run/sandbox.h"

static const double smallest_region = 0.5;
static const double farthest_region = 1e10;

static const struct {
    const char *name, *help;
    const char *value; /* NULL for a flag */
    gboolean is_stored;
} table[GW_N_OPTIONS] = {
    [GW_OPTION_CASE] = {"case", N_("The case to draw, from 1"), "I"},
    [GW_OPTION_STEP] = {"step", N_("The playback step to draw, from 0 (else the result)"), "S", TRUE},
    [GW_OPTION_EVERY_STEP] = {"every-step", N_("Write every step, as OUT-00, OUT-01, …")},
    [GW_OPTION_PAGES] = {"pages", N_("Write every step as a page of one .pdf")},
    [GW_OPTION_STEPS] = {"steps", N_("Only these steps, in a .gif, an .html, a deck or --every-step"), "A-B"},
    [GW_OPTION_SPEED] = {"speed", N_("How fast a .gif or .html plays (1)"), "F"},
    [GW_OPTION_WIDTH] = {"width", N_("The width in pixels (1000)"), "PX", TRUE},
    [GW_OPTION_THEME] = {"theme", N_("The colours (light)"), "light|dark|print", TRUE},
    [GW_OPTION_SCALE] = {"scale", N_("Enlarge everything, the width too, by this much (1)"), "F", TRUE},
    [GW_OPTION_LOCALE] = {"locale", N_("The figure’s language (else the usual one)"), "en|ko", TRUE},
    [GW_OPTION_LAYERS] = {"layers", N_("The layers to show, or “none”"), "A,B,…", TRUE},
    [GW_OPTION_STORY] = {"story", N_("Which steps to draw (else the usual ones)"), "NAME", TRUE},
    [GW_OPTION_COUNT_FROM] = {"count-from", N_("How the program counts the places of its steps"), "0|1"},
    [GW_OPTION_TABLE] = {"table", N_("Inside a program, the variable to draw as its table"), "NAME"},
    [GW_OPTION_QUEUE] = {"queue", N_("Inside a program, the variable to draw as its queue"), "NAME"},
    [GW_OPTION_FOCUS] = {"focus", N_("The candidate or target that the steps lead to"), "NUMBER", TRUE},
    [GW_OPTION_REGION] = {"region", N_("Only the part between two corners, in the problem’s coordinates"),
                          "A,B,A,B", TRUE},
    [GW_OPTION_CAPTION] = {"caption", N_("Your own caption, in place of Gridwalk’s"), "TEXT", TRUE},
    [GW_OPTION_NO_LEGEND] = {"no-legend", N_("Leave out the legend"), NULL, TRUE},
    [GW_OPTION_NO_CAPTION] = {"no-caption", N_("Leave out the caption"), NULL, TRUE},
    [GW_OPTION_NO_INSET] = {"no-inset", N_("Leave out the magnified view"), NULL, TRUE},
    [GW_OPTION_NO_SCENARIO] =
        {"no-scenario", N_("Keep the case out of a .png, .svg or .html, so that it cannot be opened again")},
};

void gw_export_options_clear(GwExportOptions *options)
{
    g_free(options->out);
    g_strfreev(options->solution);
    for (int i = 0; i < GW_N_OPTIONS; i++)
        g_free(options->texts[i]);
}

void gw_export_options_add(GwExportOptions *options, GOptionContext *context)
{
    enum { FIRST = 4 };
    GOptionEntry entries[FIRST + GW_N_OPTIONS + 1] = {
        {"export", 0, 0, G_OPTION_ARG_FILENAME, &options->out,
         N_("Write a .png, .svg, .pdf, .gif or .html of FILE, with no window"), "OUT"},
        {"solution", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->solution,
         N_("Run this program, and draw its answer. Repeat it for more files"), "SOURCE"},
        GW_SANDBOX_OPTIONS(&options->no_sandbox),
    };
    /* As file names they stay bytes, so a Korean caption gets through in any locale. */
    for (int i = 0; i < GW_N_OPTIONS; i++) {
        const gboolean is_flag = table[i].value == NULL;
        entries[FIRST + i] = (GOptionEntry){table[i].name,
                                            0,
                                            0,
                                            is_flag                  ? G_OPTION_ARG_NONE
                                            : i == GW_OPTION_CAPTION ? G_OPTION_ARG_FILENAME
                                                                     : G_OPTION_ARG_STRING,
                                            is_flag ? (gpointer)&options->flags[i] : &options->texts[i],
                                            table[i].help,
                                            table[i].value};
    }
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

static gboolean is_given(const GwExportOptions *options, int option)
{
    return options->texts[option] != NULL || options->flags[option];
}

gboolean gw_export_options_any(const GwExportOptions *options)
{
    for (int i = 0; i < GW_N_OPTIONS; i++)
        if (is_given(options, i))
            return TRUE;
    return options->solution != NULL;
}

static gboolean read_theme(const char *text, GwTheme *theme, GError **error)
{
    for (*theme = 0; *theme < GW_N_THEMES; ++*theme)
        if (text == NULL || g_str_equal(text, gw_palette(*theme)->keyword))
            return TRUE;
    return gw_argument_fail(error, "theme", text, table[GW_OPTION_THEME].value);
}

static gboolean read_locale(const char *text, GwLocale *locale, GError **error)
{
    *locale = gw_locale_find(text);
    return text == NULL || *locale != GW_LOCALE_USUAL ||
           gw_argument_fail(error, "locale", text, table[GW_OPTION_LOCALE].value);
}

static gboolean read_factor(const GwExportOptions *options, GwExportOption option, double *factor,
                            GError **error)
{
    const char *text = options->texts[option];
    char *end = NULL;
    if (text == NULL)
        return TRUE;
    *factor = g_ascii_strtod(text, &end);
    return (*end == '\0' && *factor >= GW_LEAST_FACTOR && *factor <= GW_MOST_FACTOR) ||
           gw_argument_fail(error, table[option].name, text,
                            G_STRINGIFY(GW_LEAST_FACTOR) ".." G_STRINGIFY(GW_MOST_FACTOR));
}

static gboolean read_steps(const char *text, GwExport *export, GError **error)
{
    if (text == NULL)
        return TRUE;
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);
    guint64 first = 0;
    guint64 last = 0;
    if (g_strv_length(ends) != 2 || !g_ascii_string_to_unsigned(ends[0], 10, 0, G_MAXINT - 1, &first, NULL) ||
        !g_ascii_string_to_unsigned(ends[1], 10, first, G_MAXINT - 1, &last, NULL))
        return gw_argument_fail(error, "steps", text, _("a first and a last step, such as 2-9"));
    export->first_step = (int)first;
    export->n_steps = (int)(last - first + 1);
    return TRUE;
}

static gboolean read_caption(const char *text, GwExport *export, GError **error)
{
    if (text == NULL)
        return TRUE;
    g_autofree char *valid =
        g_utf8_validate(text, -1, NULL) ? g_strdup(text) : g_locale_to_utf8(text, -1, NULL, NULL, NULL);
    if (valid == NULL || g_utf8_strlen(valid, -1) > GW_LONGEST_CAPTION)
        return gw_argument_fail(
            error, "caption", text,
            gw_phrase(_("text of at most %s characters"), gw_number(GW_LONGEST_CAPTION).text).text);
    export->own_caption = *valid != '\0' ? g_intern_string(valid) : NULL;
    export->caption &= *valid != '\0';
    return TRUE;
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

gboolean gw_export_options_read(const GwExportOptions *options, GwQuery *query, GwExport *export,
                                GError **error)
{
    const GwProblem *problem = query->test_case->problem;
    char *const *texts = options->texts;
    *export = gw_export_defaults();
    export->every_step = options->flags[GW_OPTION_EVERY_STEP];
    export->pages = options->flags[GW_OPTION_PAGES];
    export->legend = !options->flags[GW_OPTION_NO_LEGEND];
    export->caption = !options->flags[GW_OPTION_NO_CAPTION];
    export->aside = !options->flags[GW_OPTION_NO_INSET];
    export->carries_case = !options->flags[GW_OPTION_NO_SCENARIO];
    return gw_argument_number("width", texts[GW_OPTION_WIDTH],
                              (GwRange){GW_NARROWEST_FIGURE, GW_LONGEST_SIDE}, &export->width, error) &&
           read_theme(texts[GW_OPTION_THEME], &export->theme, error) &&
           read_factor(options, GW_OPTION_SCALE, &export->scale, error) &&
           read_factor(options, GW_OPTION_SPEED, &export->speed, error) &&
           read_steps(texts[GW_OPTION_STEPS], export, error) &&
           read_locale(texts[GW_OPTION_LOCALE], &export->locale, error) &&
           read_caption(texts[GW_OPTION_CAPTION], export, error) &&
           read_layers(texts[GW_OPTION_LAYERS], problem, &query->layers, error) &&
           gw_option_read_focus(texts[GW_OPTION_FOCUS], query->test_case, &query->focus, error) &&
           read_story(texts[GW_OPTION_STORY], query, error) &&
           gw_argument_number("count-from", texts[GW_OPTION_COUNT_FROM], (GwRange){0, 1}, &query->counts_from,
                              error) &&
           read_region(texts[GW_OPTION_REGION], problem, &export->region, error);
}

static char *write_number(double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.15g", number));
}

static char *write_region(const GwProblem *problem, GwRect region)
{
    const double corners[] = {region.x, region.y, region.x + region.width, region.y + region.height};
    g_auto(GStrv) words = g_new0(char *, G_N_ELEMENTS(corners) + 1);
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        words[i] = write_number(corners[corner_index(problem, i)]);
    return g_strjoinv(",", words);
}

GwExportOptions gw_export_options_for(const GwQuery *query, const GwExport *export)
{
    const GwProblem *problem = query->test_case->problem;
    const guint layers =
        gw_query_shows_sweep(query) ? query->layers : query->layers & ~(1U << GW_LAYER_SWEEP);
    const gboolean is_one_step = export->step != GW_STEP_RESULT && !export->every_step && !export->pages;
    const GwStoreChoice stores =
        gw_query_inside(query) != NULL ? gw_query_inside(query)->choice : (GwStoreChoice){0};
    return (GwExportOptions){
        .texts =
            {
                [GW_OPTION_STEP] = is_one_step ? write_number(export->step) : NULL,
                [GW_OPTION_STEPS] = export->n_steps > 0
                                        ? g_strdup_printf("%d-%d", export->first_step,
                                                          export->first_step + export->n_steps - 1)
                                        : NULL,
                [GW_OPTION_SPEED] = export->speed != 1 ? write_number(export->speed) : NULL,
                [GW_OPTION_WIDTH] = write_number(export->width),
                [GW_OPTION_THEME] = g_strdup(gw_palette(export->theme)->keyword),
                [GW_OPTION_SCALE] = export->scale != 1 ? write_number(export->scale) : NULL,
                [GW_OPTION_LOCALE] =
                    export->locale != GW_LOCALE_USUAL ? g_strdup(gw_locale_keyword(export->locale)) : NULL,
                [GW_OPTION_LAYERS] =
                    layers != gw_problem_default_layers(problem) ? name_layers(problem, layers) : NULL,
                [GW_OPTION_STORY] = query->story != NULL ? g_strdup(query->story->keyword) : NULL,
                [GW_OPTION_COUNT_FROM] = query->story != NULL && query->counts_from != problem->board.first
                                             ? write_number(query->counts_from)
                                             : NULL,
                [GW_OPTION_TABLE] = g_strdup(stores.labels[GW_STORE_TABLE]),
                [GW_OPTION_QUEUE] = g_strdup(stores.labels[GW_STORE_QUEUE]),
                [GW_OPTION_FOCUS] =
                    query->focus > 0 ? write_number(query->focus + gw_role_first_number(
                                                                       &problem->roles[problem->focus_role]))
                                     : NULL,
                [GW_OPTION_REGION] = export->region.width > 0 ? write_region(problem, export->region) : NULL,
                [GW_OPTION_CAPTION] = export->caption ? g_strdup(export->own_caption) : NULL,
            },
        .flags =
            {
                [GW_OPTION_EVERY_STEP] = export->every_step,
                [GW_OPTION_PAGES] = export->pages,
                [GW_OPTION_NO_LEGEND] = !export->legend,
                [GW_OPTION_NO_CAPTION] = !export->caption,
                [GW_OPTION_NO_INSET] = !export->aside,
                [GW_OPTION_NO_SCENARIO] = !export->carries_case,
            },
    };
}

void gw_export_options_append(const GwExportOptions *options, GString *command)
{
    for (int i = 0; i < GW_N_OPTIONS; i++) {
        if (is_given(options, i))
            g_string_append_printf(command, " --%s", table[i].name);
        if (options->texts[i] != NULL && i == GW_OPTION_REGION)
            g_string_append_printf(command, "=%s", options->texts[i]);
        else if (options->texts[i] != NULL)
            gw_append_shell_word(command, options->texts[i]);
    }
}

GKeyFile *gw_export_options_store(const GwExportOptions *options)
{
    GKeyFile *stored = g_key_file_new();
    for (int i = 0; i < GW_N_OPTIONS; i++)
        if (table[i].is_stored && is_given(options, i))
            g_key_file_set_string(stored, GW_FIGURE_SETTINGS, table[i].name,
                                  options->flags[i] ? "true" : options->texts[i]);
    return stored;
}

void gw_export_options_restore(GwExportOptions *options, GKeyFile *stored)
{
    const gboolean has_other_steps =
        is_given(options, GW_OPTION_STORY) || is_given(options, GW_OPTION_PAGES) ||
        is_given(options, GW_OPTION_STEPS) || is_given(options, GW_OPTION_EVERY_STEP);
    const gboolean has_own_caption = is_given(options, GW_OPTION_CAPTION);
    for (int i = 0; i < GW_N_OPTIONS; i++) {
        if (!table[i].is_stored || is_given(options, i) || (i == GW_OPTION_STEP && has_other_steps) ||
            (i == GW_OPTION_NO_CAPTION && has_own_caption))
            continue;
        if (table[i].value != NULL)
            options->texts[i] = g_key_file_get_string(stored, GW_FIGURE_SETTINGS, table[i].name, NULL);
        else
            options->flags[i] = g_key_file_get_boolean(stored, GW_FIGURE_SETTINGS, table[i].name, NULL);
    }
}
