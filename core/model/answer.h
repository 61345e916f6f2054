/*
 * What a user's program said about one case. It never changes once it is handed on, and is shared by
 * reference. A problem whose programs say more than words extends it, as it extends GwResult.
 */
#pragma once

#include "core/model/case.h"

typedef struct GwAnswer GwAnswer;

struct GwAnswer {
    GwCase *test_case; /* gw_solve() shows it against no other */
    char *snapshot;    /* the digest of the source that said it */
    GStrv words;       /* as printed for this case; NULL where programs print none */
    char *errors;      /* standard error of the whole run; may be NULL */
    void (*clear_extension)(GwAnswer *answer);
};

/* Zeroed, but for the case and the digest. `size` is that of GwAnswer, or of a struct that starts with one.
 */
gpointer gw_answer_new(gsize size, GwCase *test_case, const char *snapshot);
GwAnswer *gw_answer_ref(GwAnswer *answer);
void gw_answer_unref(GwAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwAnswer, gw_answer_unref)
