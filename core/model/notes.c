#include "core/model/notes.h"

GwNotes gw_notes_copy(const GwNotes *notes)
{
    GwNotes copy = *notes;
    copy.title = g_strdup(notes->title);
    copy.text = g_strdup(notes->text);
    if (copy.answers != NULL)
        g_ptr_array_ref(copy.answers);
    return copy;
}

void gw_notes_clear(GwNotes *notes)
{
    g_free(notes->title);
    g_free(notes->text);
    g_clear_pointer(&notes->answers, g_ptr_array_unref);
    *notes = (GwNotes){0};
}

gboolean gw_notes_are_undecoded(const GwNotes *notes)
{
    return notes->undecoded.line > 0 && ((notes->title != NULL && strstr(notes->title, "\uFFFD") != NULL) ||
                                         (notes->text != NULL && strstr(notes->text, "\uFFFD") != NULL));
}

GPtrArray *gw_answers_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_answer_unref);
}

void gw_notes_set_answers(GwNotes *notes, GPtrArray *answers)
{
    g_clear_pointer(&notes->answers, g_ptr_array_unref);
    if (answers != NULL && answers->len == 0)
        g_clear_pointer(&answers, g_ptr_array_unref);
    notes->answers = answers;
    notes->shows_answer &= answers != NULL;
}

GwAnswer *gw_notes_answer(const GwNotes *notes, const GwCase *test_case, int case_index)
{
    if (notes->answers == NULL)
        return NULL;
    const int count = (int)notes->answers->len;
    if (case_index < count && ((const GwAnswer *)notes->answers->pdata[case_index])->test_case == test_case)
        return notes->answers->pdata[case_index];
    for (int i = 0; i < count; i++)
        if (((const GwAnswer *)notes->answers->pdata[i])->test_case == test_case)
            return notes->answers->pdata[i];

    /* A case that was edited and put back is another object. */
    const int nearest = MIN(case_index, count - 1);
    return gw_answer_is_about(notes->answers->pdata[nearest], test_case) &&
                   (case_index == nearest || count == 1)
               ? notes->answers->pdata[nearest]
               : NULL;
}

gboolean gw_notes_are_posted(const GwNotes *notes)
{
    return notes->answers != NULL && ((const GwAnswer *)notes->answers->pdata[0])->is_posted;
}
