#include "core/formats/replacing.h"

#include <errno.h>

#include "core/base/paths.h"
#include "core/formats/encoding.h"
#include "core/formats/remarks.h"

enum { LONGEST_START = 4096 };

static gboolean is_blank(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    while (size > 0 && g_ascii_isspace(data[size - 1]))
        size--;
    return size == 0;
}

gboolean gw_check_replacing(const char *path, GwRecogniser is_of_the_kind, gconstpointer data,
                            const char *kind, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return gw_fail_errno(error, EISDIR, _("cannot be written"));
    if (gw_path_is_descriptor(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    /* Mapped, since a figure may be larger than any input. */
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    g_autoptr(GBytes) content = file != NULL ? g_mapped_file_get_bytes(file) : NULL;
    return content != NULL &&
           (is_blank(content) || is_of_the_kind(content, data) ||
            gw_fail(
                error, GW_ERROR_LOSS,
                _("it holds something other than %s, so it is not replaced. Choose another name, or remove it first"),
                kind));
}

gboolean gw_starts_like(GBytes *content, gconstpointer pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);
    return g_regex_match_full(regex, g_bytes_get_data(content, NULL),
                              (gssize)MIN(g_bytes_get_size(content), LONGEST_START), 0, 0, NULL, NULL);
}

static gboolean has_words(const GwScenario *scenario)
{
    return scenario->notes.title != NULL || scenario->notes.text != NULL;
}

static gboolean is_bare(const GwScenario *scenario)
{
    for (int i = 0; i < scenario->problem->n_settings; i++)
        if (scenario->problem->settings[i].fixed_by_contest &&
            scenario->settings[i] != scenario->problem->settings[i].standard)
            return FALSE;
    return !has_words(scenario) && scenario->notes.answers == NULL &&
           gw_scenario_check_finished(scenario, NULL);
}

typedef struct {
    const GwCatalog *catalog;
    const GwScenario *scenario;
} Newcomer;

static gboolean gives_way(GBytes *content, gconstpointer data)
{
    const Newcomer *new = data;
    g_autoptr(GwScenario) old = NULL;
    g_autoptr(GPtrArray) problems = gw_catalog_list(new->catalog, NULL);
    for (guint i = 0; old == NULL && i < problems->len; i++)
        old = gw_scenario_read(content, new->catalog, problems->pdata[i], NULL, NULL);
    g_autoptr(GBytes) text = old != NULL ? gw_decode_text(content, NULL, NULL, NULL) : NULL;
    if (text == NULL || gw_text_has_remarks(text, old->problem))
        return FALSE;
    return is_bare(old) ||
           (new->scenario != NULL && (has_words(old) ? has_words(new->scenario) : !is_bare(new->scenario)));
}

gboolean gw_check_replacing_scenario(const char *path, const GwCatalog *catalog, const GwScenario *scenario,
                                     GError **error)
{
    return gw_check_replacing(path, gives_way, &(Newcomer){catalog, scenario}, _("a plain input"), error);
}
