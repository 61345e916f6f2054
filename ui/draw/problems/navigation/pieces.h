/* The things that stand on the island, for the board, the magnified view and the game. */
#pragma once

#include "core/problems/navigation/strategy.h"
#include "ui/draw/tools/pen.h"

/* A flag's cloth is centred this far above its cell's centre, and is this wide, in cells. */
#define GW_FLAG_RISE 0.21
#define GW_FLAG_WIDTH 0.5

/* A flag's cloth has the colour of a candidate, given by its number, or one of these. */
enum { GW_CLOTH_MARKER = GW_MAX_CANDIDATES, GW_CLOTH_SHARED, GW_CLOTH_PLAIN };

/* A flag that tells of several candidates takes the party's colour, or else the first one's. */
int gw_cloth_of(const GwFlagUse *use, int party);

/* Plain, unless Bruno reads the flag on his way to the party. */
int gw_cloth_if_read(const GwFlagUse *use, int party);

GwColour gw_cloth_colour(const GwPalette *palette, int cloth);

/* The radius is half a cell, and the data is the cloth's GwColour. The number is added apart. */
void gw_sketch_flag(GwPen *pen, GwPixel at, double radius, gconstpointer data);

void gw_sketch_bruno(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* The party's candidate is a star, and the others are discs. */
void gw_draw_candidate(GwPen *pen, GwPixel at, double radius, int number, gboolean is_party);

/* An arrow, a ring for "stay", or a cross for an action that is none. */
void gw_draw_action(GwPen *pen, GwPixel at, double radius, GwAction action, GwColour colour);

/* The smallest cell, in pixels, that has room for a flag with a piece under it. */
enum { GW_CELL_FOR_FLAGS = 26 };

GwPixel gw_standing_place(const GwViewport *viewport, GwPoint cell);
double gw_piece_radius(const GwViewport *viewport);

/* Adds the frame of a view on the board to the path. */
void gw_path_view(GwPen *pen, GwPixel centre);

/* A frame about it, and a line to its candidate's place. */
void gw_draw_near_cell(GwPen *pen, GwPoint near, GwPoint place, int candidate);
void gw_sketch_near_cell(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* The data is a GwAction. */
void gw_sketch_action(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* The mark on a cell where a user's Bruno errs. */
void gw_sketch_fault(GwPen *pen, GwPixel at, double radius, gconstpointer data);
