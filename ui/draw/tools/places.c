#include "ui/draw/tools/places.h"

/* On a raster, more places than this are mere pixels, and drawing one twice beats looking it up. */
enum { MOST_RASTER_PLACES = 8000 };

GwPlaces gw_places(const GwPen *pen, int pieces)
{
    const int room = pen->is_vector ? pieces : MIN(pieces, MOST_RASTER_PLACES);
    const guint bits = g_bit_storage((gulong)room) + 1;
    const GwPlaces places = {g_new(GwPoint, 1U << bits), bits, room};
    for (guint i = 0; i < 1U << bits; i++)
        places.slots[i] = GW_NOWHERE;
    return places;
}

void gw_places_clear(GwPlaces *places)
{
    g_clear_pointer(&places->slots, g_free);
}

gboolean gw_places_take(GwPlaces *places, GwPoint place)
{
    if (places->room == 0)
        return TRUE;
    const guint64 key = (guint64)(guint32)place.x << 32 | (guint32)place.y;
    guint slot = (guint)(key * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> (64 - places->bits));
    for (; gw_point_exists(places->slots[slot]); slot = (slot + 1) & ((1U << places->bits) - 1))
        if (gw_point_equal(places->slots[slot], place))
            return FALSE;
    places->slots[slot] = place;
    places->room--;
    return TRUE;
}
