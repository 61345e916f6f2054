/* Places and ranges. On a grid, x is the column and y is the row. */
#pragma once

#include <glib.h>

typedef struct {
    gint32 x, y;
} GwPoint;

/* Where a piece is when it is not on the board. No legal coordinate comes near it. */
#define GW_NOWHERE ((GwPoint){G_MININT32, G_MININT32})

/* Both ends belong to the range. */
typedef struct {
    gint32 min, max;
} GwRange;

typedef struct {
    GwRange x, y;
} GwRegion;

static inline gboolean gw_point_exists(GwPoint point)
{
    return point.x != G_MININT32;
}

static inline gboolean gw_point_equal(GwPoint a, GwPoint b)
{
    return a.x == b.x && a.y == b.y;
}

/* |dx| + |dy|, which outgrows 32 bits across the largest town. */
static inline gint64 gw_point_distance(GwPoint a, GwPoint b)
{
    return ABS((gint64)a.x - b.x) + ABS((gint64)a.y - b.y);
}

static inline gboolean gw_range_holds(GwRange range, gint64 value)
{
    return value >= range.min && value <= range.max;
}

static inline gboolean gw_range_holds_point(GwRange range, GwPoint point)
{
    return gw_range_holds(range, point.x) && gw_range_holds(range, point.y);
}

static inline gboolean gw_region_holds(GwRegion region, GwPoint point)
{
    return gw_range_holds(region.x, point.x) && gw_range_holds(region.y, point.y);
}

/* Its `min` is above its `max` if there is none. */
static inline GwRange gw_range_overlap(GwRange a, GwRange b)
{
    return (GwRange){MAX(a.min, b.min), MIN(a.max, b.max)};
}
