#include "core/problems/navigation/questions.h"

#include "core/base/random.h"

GwQuestions gw_questions(gint64 cells)
{
    const guint slots = 2U << g_bit_storage((gulong)cells);
    return (GwQuestions){g_array_new(FALSE, FALSE, sizeof(GwQuestion)),
                         g_array_new(FALSE, FALSE, sizeof(int)), g_new0(int, slots), slots - 1};
}

void gw_questions_clear(GwQuestions *self)
{
    g_array_unref(self->questions);
    g_array_unref(self->of_cell);
    g_free(self->table);
}

/* The table holds indices plus one. */
static int find_or_add(GwQuestions *self, const GwQuestion *question)
{
    guint64 hash = 0;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        hash = (hash + (guint32)question->view.flags[i]) * 0x9E3779B97F4A7C15;
    guint slot = (guint)(hash >> 32) & self->mask;
    for (; self->table[slot] != 0; slot = (slot + 1) & self->mask)
        if (memcmp(&g_array_index(self->questions, GwQuestion, self->table[slot] - 1), question,
                   sizeof *question) == 0)
            return self->table[slot] - 1;
    self->table[slot] = (int)g_array_append_vals(self->questions, question, 1)->len;
    return self->table[slot] - 1;
}

void gw_questions_add_island(GwQuestions *self, const GwIsland *island, const gint32 *flags)
{
    for (GwPoint cell = {1, 1}; cell.y < island->size - 1; cell.y++) {
        for (cell.x = 1; cell.x < island->size - 1; cell.x++) {
            const int index =
                find_or_add(self, &(GwQuestion){island->count, gw_view_at(flags, island->size, cell)});
            g_array_append_val(self->of_cell, index);
        }
    }
}

void gw_questions_shuffle(GwQuestions *self)
{
    const guint count = self->questions->len;
    g_autoptr(GArray) places = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int)), count);
    for (guint i = 0; i < count; i++)
        g_array_index(places, int, i) = (int)i;
    g_autoptr(GRand) random = g_rand_new_with_seed(count);
    gw_random_shuffle(places, random);

    g_autoptr(GArray) in_order = self->questions;
    self->questions = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(GwQuestion)), count);
    for (guint i = 0; i < count; i++)
        g_array_index(self->questions, GwQuestion, g_array_index(places, int, i)) =
            g_array_index(in_order, GwQuestion, i);
    for (guint i = 0; i < self->of_cell->len; i++)
        g_array_index(self->of_cell, int, i) =
            g_array_index(places, int, g_array_index(self->of_cell, int, i));
}
