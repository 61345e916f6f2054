/* What a scenario carries beside its cases: the user's words, what was on show, and an answer to compare. */
#pragma once

#include "core/base/error.h"
#include "core/model/answer.h"

enum { GW_LONGEST_TITLE = 200, GW_LONGEST_NOTES = 100000 }; /* in characters */

/* All zeros is none. */
typedef struct {
    char *title, *text;
    int case_index, focus;
    GPtrArray *answers; /* of GwAnswer, or NULL; shared, so never changed */
    gboolean shows_answer;
    GwLocation undecoded; /* the first byte of their file that was no text; line 0 for none */
} GwNotes;

GwNotes gw_notes_copy(const GwNotes *notes);
void gw_notes_clear(GwNotes *notes);

/* Whether the title or the text still has a stand-in for such a byte. */
gboolean gw_notes_are_undecoded(const GwNotes *notes);

/* Takes the array, which may be NULL or empty. */
void gw_notes_set_answers(GwNotes *notes, GPtrArray *answers);
GPtrArray *gw_answers_new(void);
/* Lends the answer about a case, or NULL. Equal cases may differ in it, so its index is tried first. */
GwAnswer *gw_notes_answer(const GwNotes *notes, const GwCase *test_case, int case_index);

gboolean gw_notes_are_posted(const GwNotes *notes);
