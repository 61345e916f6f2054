#include "core/base/random.h"

GwPoint gw_random_point(GRand *random, GwRange range)
{
    const gint32 x = gw_random_between(random, range.min, range.max);
    return (GwPoint){x, gw_random_between(random, range.min, range.max)};
}

static gboolean is_free(const GwCase *board, GwPoint point)
{
    for (int role = 0; role < board->problem->n_roles; role++)
        if (gw_case_find(board, role, point) >= 0)
            return FALSE;
    return TRUE;
}

void gw_random_add_apart(GwCase *board, int role, int count, GwRange range, GRand *random)
{
    const gint64 side = (gint64)range.max - range.min + 1;
    gint64 room = side * side;
    for (int other = 0; other < board->problem->n_roles; other++)
        for (int i = 0; i < gw_case_count(board, other); i++)
            room -= gw_range_holds_point(range, gw_case_points(board, other)[i]);

    for (gint64 left = MIN(count, room); left > 0;) {
        const GwPoint point = gw_random_point(random, range);
        if (is_free(board, point)) {
            gw_case_append(board, role, point);
            left--;
        }
    }
}

void gw_random_shuffle(GArray *array, GRand *random)
{
    const gsize size = g_array_get_element_size(array);
    for (int i = (int)array->len - 1; i > 0; i--) {
        char *here = array->data + size * i;
        char *there = array->data + size * gw_random_between(random, 0, i);
        for (gsize byte = 0; byte < size; byte++) {
            const char kept = here[byte];
            here[byte] = there[byte];
            there[byte] = kept;
        }
    }
}
