#include "core/formats/opening.h"

#include "core/base/files.h"
#include "core/formats/embedded.h"
#include "core/formats/encoding.h"
#include "core/formats/posts/posts.h"

static gboolean read_text(GBytes *text, const GwCatalog *catalog, const GwProblem *problem,
                          GwContents *contents, GError **error)
{
    g_autoptr(GError) as_plain = NULL;
    GwScenario *scenario = gw_scenario_parse(text, catalog, problem, &contents->format, &as_plain);
    if (scenario != NULL) {
        g_ptr_array_add(contents->scenarios, scenario);
        contents->is_plain = contents->figure == NULL;
        return TRUE;
    }
    const gboolean may_be_a_post = contents->figure == NULL && contents->format == GW_FORMAT_JUDGE_TEXT &&
                                   as_plain->code == GW_ERROR_INPUT;
    g_autoptr(GError) as_post = NULL;
    if (may_be_a_post && gw_post_read(text, catalog, problem, contents, &as_post))
        return TRUE;
    g_propagate_error(error, as_post != NULL ? g_steal_pointer(&as_post) : g_steal_pointer(&as_plain));
    return FALSE;
}

gboolean gw_contents_read(GBytes *bytes, const GwCatalog *catalog, const GwProblem *problem,
                          GwContents *contents, GError **error)
{
    gw_contents_clear(contents);
    contents->scenarios = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    contents->format = GW_FORMAT_JUDGE_TEXT;
    if (!gw_check_input_size(g_bytes_get_size(bytes), error))
        return FALSE;
    GwLocation undecoded = {0};
    g_autoptr(GBytes) text = gw_is_picture(bytes)
                                 ? gw_embedded_read(bytes, &contents->figure, error)
                                 : gw_decode_text(bytes, contents->encoding, &undecoded, error);
    if (text == NULL || !read_text(text, catalog, problem, contents, error)) {
        gw_error_add_undecoded(error, undecoded);
        return FALSE;
    }
    ((GwScenario *)contents->scenarios->pdata[0])->notes.undecoded = undecoded;
    return TRUE;
}
