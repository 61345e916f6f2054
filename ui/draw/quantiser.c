#include "ui/draw/quantiser.h"

struct GwQuantiser {
    GHashTable *table; /* by pixel: how often it was counted; after choosing, its index plus one */
    guint32 palette[GW_QUANTISED_COLOURS];
};

typedef struct {
    guint32 pixel;
    guint64 count, distance; /* to the nearest colour that is chosen so far */
} Candidate;

GwQuantiser *gw_quantiser_new(void)
{
    GwQuantiser *self = g_new0(GwQuantiser, 1);
    self->table = g_hash_table_new(NULL, NULL);
    return self;
}

void gw_quantiser_free(GwQuantiser *self)
{
    g_hash_table_unref(self->table);
    g_free(self);
}

/* With four bytes a pixel, rows have no padding. */
static const guint32 *pixels_of(cairo_surface_t *image, gsize *count)
{
    cairo_surface_flush(image);
    *count = (gsize)cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    return (const guint32 *)cairo_image_surface_get_data(image);
}

static gsize run_length(const guint32 *pixels, gsize most)
{
    gsize length = 1;
    while (length < most && pixels[length] == pixels[0])
        length++;
    return length;
}

static gsize look_up(const GwQuantiser *self, guint32 pixel)
{
    return GPOINTER_TO_SIZE(g_hash_table_lookup(self->table, GUINT_TO_POINTER(pixel)));
}

static void store(GwQuantiser *self, guint32 pixel, gsize value)
{
    g_hash_table_insert(self->table, GUINT_TO_POINTER(pixel), GSIZE_TO_POINTER(value));
}

void gw_quantiser_count(GwQuantiser *self, cairo_surface_t *image)
{
    gsize count = 0;
    const guint32 *pixels = pixels_of(image, &count);
    for (gsize at = 0, length = 0; at < count; at += length) {
        length = run_length(pixels + at, count - at);
        store(self, pixels[at], look_up(self, pixels[at]) + length);
    }
}

static guint distance(guint32 a, guint32 b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int apart = (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
        sum += apart * apart;
    }
    return (guint)sum;
}

static gboolean is_worse_off(const Candidate *a, const Candidate *b)
{
    return a->count * a->distance != b->count * b->distance ? a->count * a->distance > b->count * b->distance
                                                            : a->pixel < b->pixel;
}

/* Each colour in turn is the one whose pixels are, in all, worst served by those before it. */
const guint32 *gw_quantiser_choose(GwQuantiser *self)
{
    const guint count = g_hash_table_size(self->table);
    g_autofree Candidate *candidates = g_new0(Candidate, count + 1);
    GHashTableIter iter;
    gpointer pixel = NULL;
    gpointer times = NULL;
    g_hash_table_iter_init(&iter, self->table);
    for (guint i = 0; g_hash_table_iter_next(&iter, &pixel, &times); i++)
        candidates[i] =
            (Candidate){GPOINTER_TO_UINT(pixel), GPOINTER_TO_SIZE(times), distance(0, G_MAXUINT32)};
    g_hash_table_remove_all(self->table);

    for (int chosen = 0; chosen < GW_QUANTISED_COLOURS; chosen++) {
        const Candidate *worst = candidates;
        for (guint i = 0; i < count; i++)
            worst = is_worse_off(&candidates[i], worst) ? &candidates[i] : worst;
        self->palette[chosen] = worst->pixel & 0xFFFFFF;
        for (guint i = 0; i < count; i++)
            candidates[i].distance =
                MIN(candidates[i].distance, distance(candidates[i].pixel, self->palette[chosen]));
    }
    return self->palette;
}

static int nearest(GwQuantiser *self, guint32 pixel)
{
    int best = (int)look_up(self, pixel) - 1;
    if (best >= 0)
        return best;
    best = 0;
    for (int i = 1; i < GW_QUANTISED_COLOURS; i++)
        best = distance(pixel, self->palette[i]) < distance(pixel, self->palette[best]) ? i : best;
    store(self, pixel, (gsize)best + 1);
    return best;
}

void gw_quantiser_map(GwQuantiser *self, cairo_surface_t *image, guint8 *indices)
{
    gsize count = 0;
    const guint32 *pixels = pixels_of(image, &count);
    for (gsize at = 0, length = 0; at < count; at += length) {
        length = run_length(pixels + at, count - at);
        memset(indices + at, nearest(self, pixels[at]), length);
    }
}
