/* A case's terrain in a pen's viewport, with as much detail as the zoom has room for. */
#pragma once

#include "ui/draw/problems/grid/looks.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"

enum { GW_NO_TINT = 0x1000000, GW_CELL_FOR_NUMBERS = 15 };

/* How one cell is drawn. It starts as its tile's look, with no tint. */
typedef struct {
    GwLook look;
    GwColour tint;
    gboolean is_thin; /* so a tile that is known only by its colour still shows through */
} GwCoat;

typedef void (*GwCoater)(GwPoint cell, GwCoat *coat, gconstpointer data);

typedef struct {
    GwPen *pen;
    const GwCase *test_case;
    GwCellBlock cells; /* that are in view */
    double cell;       /* in pixels */
    gboolean has_pictures, has_letters;
    GwCoater coater;
    gconstpointer data;
    GwColour grounds[GW_MAX_TILES];
    gboolean is_lettered[GW_MAX_TILES]; /* with its symbol, since another tile has its look */
} GwTerrain;

/* The coater may be NULL. */
GwTerrain gw_terrain(GwPen *pen, const GwCase *test_case, GwCoater coater, gconstpointer data);

/* It covers all that was there. */
void gw_terrain_paint(const GwTerrain *terrain);

/* For numbers up to this one, one to a cell. The font's size is 1 if there is no room for them. */
GwNumbers gw_terrain_numbers(const GwTerrain *terrain, int largest);
GwNumbers gw_terrain_words(const GwTerrain *terrain, int largest); /* always for the middle of a cell */
/* In a colour that reads there. It stands in a corner of a lettered cell, so such a board's are small. */
void gw_terrain_add_number(const GwTerrain *terrain, GwNumbers *numbers, GwPoint cell, int value);

/* What lies under the middle of a cell. */
GwColour gw_terrain_colour(const GwTerrain *terrain, GwPoint cell);
