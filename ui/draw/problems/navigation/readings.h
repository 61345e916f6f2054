/* For a strategy whose rows carry readings: which rows carry the party, and what each says. */
#pragma once

#include "core/problems/navigation/solver.h"
#include "ui/draw/tools/cells.h"

gboolean gw_query_shows_readings(const GwQuery *query);

/* Under the flags: a band along each such row, strong where it tells the column, solid where it is exact. */
void gw_paint_reading_bands(GwPen *pen, const GwNavigationResult *result, GwCellBlock cells);

typedef enum { GW_LETTERS_UNDER_FLAGS, GW_LETTERS_BESIDE_ARROWS, GW_LETTERS_BY_STRETCH } GwLetterRoom;

/* Over them: a letter on each cell; or where there is no room for that, one for each stretch. */
void gw_paint_reading_letters(GwPen *pen, const GwNavigationResult *result, GwCellBlock cells,
                              GwLetterRoom room, GwPoint bruno);

/* One letter in its candidate's colour. */
void gw_draw_reading(GwPen *pen, GwPixel at, double radius, char reading, int candidate, gboolean is_solid);
