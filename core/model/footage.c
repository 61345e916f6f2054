#include "core/model/footage.h"

gpointer gw_footage_new(gsize size, GwAnswer *answer, GwCase *test_case)
{
    GwFootage *footage = g_atomic_rc_box_alloc0(size);
    footage->answer = gw_answer_ref(answer);
    footage->test_case = gw_case_ref(test_case);
    return footage;
}

GwFootage *gw_footage_ref(GwFootage *footage)
{
    return g_atomic_rc_box_acquire(footage);
}

static void clear(gpointer data)
{
    GwFootage *footage = data;
    footage->clear_extension(footage);
    gw_answer_unref(footage->answer);
    gw_case_unref(footage->test_case);
    g_free(footage->why_empty);
}

void gw_footage_unref(GwFootage *footage)
{
    g_atomic_rc_box_release_full(footage, clear);
}

gboolean gw_footage_is_about(const GwFootage *footage, const GwAnswer *answer, const GwCase *test_case)
{
    return footage != NULL && footage->answer == answer &&
           gw_case_equal_but(footage->test_case, test_case, GW_NO_PIECE);
}
