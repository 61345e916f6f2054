#include "core/base/random.h"

GwPoint gw_random_point(GRand *random, GwRange range)
{
    const gint32 x = gw_random_between(random, range.min, range.max);
    return (GwPoint){x, gw_random_between(random, range.min, range.max)};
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
