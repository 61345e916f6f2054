/* What a scenario carries beside its cases: words of the user's, what was on show, and an answer to compare.
 */
#pragma once

#include "core/base/error.h"
#include "core/model/answer.h"

enum { GW_LONGEST_TITLE = 200, GW_LONGEST_NOTES = 100000 }; /* in characters */

/* Whose answer is on show. */
typedef enum {
    GW_WHOSE_UNSAID, /* Gridwalk's, with no other to tell it from */
    GW_WHOSE_GRIDWALKS,
    GW_WHOSE_MINE,  /* a program's, as it runs */
    GW_WHOSE_SAVED, /* a program's, from the notes */
    GW_WHOSE_POSTS, /* likewise, as it was posted with the input */
} GwWhose;

/* All zeros is none. */
typedef struct {
    char *title, *text;
    int case_index, focus;
    GwWhose whose;      /* of the answers: SAVED or POSTS */
    GPtrArray *answers; /* of GwAnswer, or NULL; shared, so never changed */
    gboolean shows_answer;
    GwLocation undecoded; /* the first byte of their file that was no text; line 0 for none */
} GwNotes;

GwNotes gw_notes_copy(const GwNotes *notes);
void gw_notes_clear(GwNotes *notes);

/* Whether the title or the text still has a stand-in for such a byte. */
gboolean gw_notes_are_undecoded(const GwNotes *notes);

/* Takes the array, which may be NULL or empty. */
void gw_notes_set_answers(GwNotes *notes, GwWhose whose, GPtrArray *answers);
GPtrArray *gw_answers_new(void);
/* Lends the answer about a case, or NULL. Equal cases may have different ones, so its index is tried first.
 */
GwAnswer *gw_notes_answer(const GwNotes *notes, const GwCase *test_case, int case_index);

/* Translated. */
const char *gw_whose_name(GwWhose whose);
