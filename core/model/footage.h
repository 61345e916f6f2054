/*
 * What a story is told from, where that takes another run of the user's program. It never changes once it is
 * handed on, and is shared by reference. The story extends it, in a room that knows how programs run.
 */
#pragma once

#include "core/model/answer.h"

typedef struct GwFootage GwFootage;

struct GwFootage {
    GwAnswer *answer; /* it is shown beside no other */
    GwCase *test_case;
    char *why_empty; /* a sentence, if it has no steps */
    void (*clear_extension)(GwFootage *footage);
};

/* `size` is that of a struct that starts with a GwFootage. */
gpointer gw_footage_new(gsize size, GwAnswer *answer, GwCase *test_case);
GwFootage *gw_footage_ref(GwFootage *footage);
void gw_footage_unref(GwFootage *footage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFootage, gw_footage_unref)

/* Takes NULL for the footage. */
gboolean gw_footage_is_about(const GwFootage *footage, const GwAnswer *answer, const GwCase *test_case);
