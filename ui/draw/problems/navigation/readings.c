#include "ui/draw/problems/navigation/readings.h"

#include <math.h>

#include "core/problems/navigation/strategies/ladder.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/tools/lettering.h"

/* Below these cells, in pixels, only the party's own row has its band, or its letters. */
enum { CELL_FOR_ALL_BANDS = 2, CELL_FOR_ALL_LETTERS = 7 };
enum { N_READINGS = sizeof GW_READINGS - 1, SMALL_RADIUS = 7 };

/* Below the cloth; or at the foot of the pole, where something else stands there. */
static const GwPixel usual_place = {0.06, 0.25}, crowded_place = {-0.36, 0.34};

typedef struct {
    GwRange columns;
    int y;
    char reading;
} Stretch;

static char reading_at(const GwNavigationResult *result, GwPoint cell)
{
    return result->strategy->reading(&result->island, &result->plan, result->flags, cell,
                                     result->base.query.focus);
}

/* The runs of one reading, in the rows that carry the party. */
static GArray *find_stretches(const GwNavigationResult *result, GwCellBlock cells, gboolean in_all_rows)
{
    GArray *stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    const GwRange columns = {MAX(cells.columns.min, 1), MIN(cells.columns.max, result->island.size - 2)};
    const int party_row = result->island.candidates[result->base.query.focus].y;
    for (int y = cells.rows.min; y <= cells.rows.max; y++) {
        for (int x = columns.min; x <= columns.max && (in_all_rows || ABS(y - party_row) <= 1);) {
            Stretch stretch = {{x, x}, y, reading_at(result, (GwPoint){x, y})};
            if (stretch.reading == '\0')
                break;
            while (++x <= columns.max && reading_at(result, (GwPoint){x, y}) == stretch.reading)
                stretch.columns.max = x;
            g_array_append_val(stretches, stretch);
        }
    }
    return stretches;
}

void gw_paint_reading_bands(GwPen *pen, const GwNavigationResult *result, GwCellBlock cells)
{
    const double cell = pen->viewport.camera.scale;
    const int party = result->base.query.focus;
    g_autoptr(GArray) stretches = find_stretches(result, cells, cell >= CELL_FOR_ALL_BANDS);
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        const GwRect band =
            gw_cells_rect(&pen->viewport, stretch->columns, (GwRange){stretch->y, stretch->y});
        const gboolean is_near = ABS(stretch->y - result->island.candidates[party].y) <= 1;
        const double top = round(band.y);
        gw_path_rect(pen, (GwRect){round(band.x), top, fmax(round(band.x + band.width) - round(band.x), 1),
                                   fmax(round(band.y + band.height) - top, 1)});
        gw_pen_tint(pen, pen->palette->series[party],
                    gw_reading_is_exact(stretch->reading) ? 0.55
                    : !is_near                            ? 0.14
                    : cell < CELL_FOR_ALL_LETTERS         ? 0.75
                                                          : 0.33);
        cairo_fill(pen->cr);
    }
}

void gw_draw_reading(GwPen *pen, GwPixel at, double radius, char reading, int candidate, gboolean is_solid)
{
    const GwColour colour = pen->palette->series[candidate];
    const GwColour ground = is_solid ? colour : pen->palette->card;
    gw_path_rounded(pen, gw_rect_about(at, radius), radius / 3);
    gw_fill_and_stroke(pen, ground, gw_colour_mix(colour, pen->palette->ink, 0.25), 1);
    /* A font's ^ sits high, and its o and v low. */
    at.y += radius * (reading == '^' ? 0.28 : g_ascii_islower(reading) ? -0.14 : 0);
    gw_text(pen, (const char[]){reading, '\0'}, (GwFont){round(1.4 * radius), TRUE, gw_colour_ink_on(ground)},
            at, GW_CENTRED);
}

typedef struct {
    char reading;
    int party;
} Letter;

static void sketch_letter(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const Letter *letter = data;
    gw_draw_reading(pen, at, radius, letter->reading, letter->party, gw_reading_is_exact(letter->reading));
}

static gboolean is_clear_of_pieces(const GwViewport *viewport, const GwIsland *island, GwPoint bruno,
                                   GwPixel at)
{
    for (int i = 0; i <= island->count; i++) {
        const GwPoint piece = i < island->count ? island->candidates[i] : bruno;
        if (gw_point_exists(piece) &&
            gw_rect_holds(gw_rect_about(at, gw_piece_radius(viewport) + SMALL_RADIUS),
                          gw_viewport_project(viewport, piece)))
            return FALSE;
    }
    return TRUE;
}

/* An exact reading is under the party or next to it, so its letter stands clear, above. Any other goes
 * between two cells, off their numbers, as near the middle as the pieces allow. */
static GwPixel place_for_stretch(const GwViewport *viewport, const Stretch *stretch, const GwIsland *island,
                                 GwPoint bruno)
{
    const GwRange columns = stretch->columns;
    if (gw_reading_is_exact(stretch->reading)) {
        const GwPixel middle =
            gw_viewport_project_exact(viewport, (columns.min + columns.max) / 2.0, stretch->y);
        return (GwPixel){middle.x, middle.y - viewport->camera.scale - 3 * SMALL_RADIUS};
    }
    for (int i = 0; i < columns.max - columns.min; i++) {
        const int west = (columns.min + columns.max) / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
        const GwPixel at = gw_viewport_project_exact(viewport, west + 0.5, stretch->y);
        if (is_clear_of_pieces(viewport, island, bruno, at))
            return at;
    }
    /* A short one lies at the coast. */
    return gw_viewport_project_exact(viewport, columns.min == 1 ? 0.5 : columns.max + 0.5, stretch->y);
}

void gw_paint_reading_letters(GwPen *pen, const GwNavigationResult *result, GwCellBlock cells,
                              GwLetterRoom room, GwPoint bruno)
{
    const gboolean has_flags = room != GW_LETTERS_BY_STRETCH;
    const double cell = pen->viewport.camera.scale;
    g_autoptr(GArray) stretches = find_stretches(result, cells, cell >= CELL_FOR_ALL_LETTERS);
    for (int kind = 0; kind < N_READINGS; kind++) {
        const Letter letter = {GW_READINGS[kind], result->base.query.focus};
        g_autoptr(GArray) places = gw_pixels_new();
        for (guint i = 0; i < stretches->len; i++) {
            const Stretch *stretch = &g_array_index(stretches, Stretch, i);
            if (stretch->reading != letter.reading)
                continue;
            for (int x = stretch->columns.min; has_flags && x <= stretch->columns.max; x++) {
                const GwPoint at = {x, stretch->y};
                const gboolean is_crowded =
                    room == GW_LETTERS_BESIDE_ARROWS || gw_point_equal(at, bruno) ||
                    gw_case_find(result->base.query.test_case, GW_ROLE_CANDIDATE, at) >= 0;
                const GwPixel place = is_crowded ? crowded_place : usual_place;
                gw_pixels_add(places,
                              gw_viewport_project_exact(&pen->viewport, at.x + place.x, at.y + place.y));
            }
            if (!has_flags)
                gw_pixels_add(places, place_for_stretch(&pen->viewport, stretch, &result->island, bruno));
        }
        gw_stamp(pen, places, has_flags ? fmax(0.16 * cell, 5.5) : SMALL_RADIUS, sketch_letter, &letter);
    }
}

gboolean gw_query_shows_readings(const GwQuery *query)
{
    return gw_query_shows(query, GW_LAYER_READINGS) && !gw_query_is_mine(query) &&
           gw_strategy(query->settings[GW_SETTING_STRATEGY])->reading != NULL;
}
