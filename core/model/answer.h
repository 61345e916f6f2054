/*
 * What a user's program said about one case. It never changes once it is handed on, and is shared by
 * reference. A problem whose programs say more than words extends it, as it extends GwResult.
 */
#pragma once

#include "core/model/case.h"

typedef enum {
    GW_TROUBLE_NONE,
    GW_TROUBLE_NOT_RUN, /* which says nothing against the program */
    GW_TROUBLE_FAILED,  /* whatever its words are */
} GwTrouble;

typedef struct GwAnswer GwAnswer;

struct GwAnswer {
    GwCase *test_case;        /* gw_solve() shows it against no other */
    GwPiece free_piece;       /* but for this one, if the answer holds wherever that stands */
    char *snapshot;           /* the digest of the source that said it */
    GStrv words, right_words; /* for this case; NULL where programs print none */
    char *errors;             /* standard error; may be NULL */
    gboolean is_posted;       /* it came with the input, and not from a program */

    GwTrouble trouble;
    char *headline, *detail; /* of the trouble */
    void (*clear_extension)(GwAnswer *answer);
};

/* Empty, but for the case and the digest. `size` is that of GwAnswer, or of a struct that starts with one. */
gpointer gw_answer_new(gsize size, GwCase *test_case, const char *snapshot);
GwAnswer *gw_answer_ref(GwAnswer *answer);
void gw_answer_unref(GwAnswer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwAnswer, gw_answer_unref)

/* Before it is handed on. Returns the answer. */
GwAnswer *gw_answer_set_trouble(GwAnswer *answer, GwTrouble trouble, const char *headline,
                                const char *detail);

/* Takes NULL. */
gboolean gw_answer_is_about(const GwAnswer *answer, const GwCase *test_case);

/* What parts the words of an output. */
#define GW_SPACES " \t\r\n\v\f"

int gw_count_words(const char *output);

/* The index of the first word that differs from the right one; or -1. */
int gw_answer_find_wrong_word(const GwAnswer *answer);

/* What one of the so many words of a case's answer is about: "Target 2", "Case 3", "Cell (1, 4)". */
GwPhrase gw_word_name(const GwCase *test_case, int case_index, int word, int n_words);
