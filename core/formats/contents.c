#include "core/formats/contents.h"

#include "core/base/files.h"
#include "core/formats/embedded.h"
#include "core/formats/encoding.h"
#include "core/formats/posts.h"

void gw_contents_clear(GwContents *contents)
{
    g_clear_pointer(&contents->scenarios, g_ptr_array_unref);
    g_clear_pointer(&contents->figure, g_key_file_unref);
    g_free(contents->left_out);
    *contents = (GwContents){contents->allowed};
}

gboolean gw_contents_read(GBytes *bytes, const GwCatalog *catalog, const GwProblem *problem,
                          GwContents *contents, GError **error)
{
    gw_contents_clear(contents);
    contents->scenarios = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    contents->format = GW_FORMAT_JUDGE_TEXT;
    const gboolean is_picture = gw_is_picture(bytes);
    g_autoptr(GBytes) inner =
        is_picture ? gw_embedded_read(bytes, &contents->figure, error) : g_bytes_ref(bytes);
    if (inner == NULL)
        return FALSE;

    g_autoptr(GError) as_plain = NULL;
    GwScenario *scenario = gw_scenario_read(inner, catalog, problem, &contents->format, &as_plain);
    if (scenario != NULL) {
        g_ptr_array_add(contents->scenarios, scenario);
        contents->is_plain = !is_picture;
        return TRUE;
    }

    const gboolean may_be_a_post = !is_picture && contents->format == GW_FORMAT_JUDGE_TEXT &&
                                   as_plain->code == GW_ERROR_INPUT &&
                                   gw_check_input_size(g_bytes_get_size(bytes), NULL);
    g_autoptr(GBytes) text = may_be_a_post ? gw_decode_text(bytes, NULL) : NULL;
    g_autoptr(GError) as_post = NULL;
    if (text != NULL && gw_post_read(text, catalog, problem, contents, &as_post))
        return TRUE;
    g_propagate_error(error, as_post != NULL ? g_steal_pointer(&as_post) : g_steal_pointer(&as_plain));
    return FALSE;
}
