#include "ui/draw/problems/grid/terrain.h"

#include <math.h>

enum {
    CELL_FOR_PICTURES = 11,
    CELL_FOR_CHEQUERS = 3,
    CELL_FOR_TWO_NUMBERS = 34,
    MOST_VECTOR_PICTURES = 2500
};

GwTerrain gw_terrain(GwPen *pen, const GwCase *test_case, GwCoater coater, gconstpointer data)
{
    const GwBoard *board = &test_case->problem->board;
    const GwCellBlock cells = gw_cells_visible_of(&pen->viewport, gw_case_region(test_case));
    const int in_view = (cells.columns.max - cells.columns.min + 1) * (cells.rows.max - cells.rows.min + 1);
    const double cell = pen->viewport.camera.scale;
    GwTerrain terrain = {pen,
                         test_case,
                         cells,
                         cell,
                         cell >= CELL_FOR_PICTURES && (!pen->is_vector || in_view <= MOST_VECTOR_PICTURES),
                         coater,
                         data};
    int users[GW_N_LOOKS] = {0};
    for (int tile = 0; tile < board->n_tiles; tile++)
        users[board->tiles[tile].look]++;
    for (int tile = 0; tile < board->n_tiles; tile++) {
        const GwLook look = board->tiles[tile].look;
        const GwLookColours colours = gw_look_colours(pen->palette, look);
        terrain.is_lettered[tile] = users[look] > 1;
        terrain.grounds[tile] = look == GW_LOOK_HEIGHT ? gw_colour_mix(colours.ground, colours.trim,
                                                                       tile / fmax(board->n_tiles - 1, 1))
                                                       : colours.ground;
    }
    return terrain;
}

static int tile_at(const GwTerrain *terrain, GwPoint cell)
{
    return terrain->test_case->tiles[gw_case_index(terrain->test_case, cell)];
}

static GwCoat coat_of(const GwTerrain *terrain, GwPoint cell)
{
    GwCoat coat = {gw_case_tile(terrain->test_case, cell)->look, GW_NO_TINT};
    if (terrain->coater != NULL)
        terrain->coater(cell, &coat, terrain->data);
    return coat;
}

/* With no room for a picture, the whole cell takes the colour of the thing in it. */
static GwColour ground_of(GwPoint cell, gconstpointer data)
{
    const GwTerrain *terrain = data;
    const GwBoard *board = &terrain->test_case->problem->board;
    const int tile = tile_at(terrain, cell);
    const GwCoat coat = coat_of(terrain, cell);
    const GwLookColours colours = gw_look_colours(terrain->pen->palette, coat.look);
    GwColour ground = (int)coat.look == board->tiles[tile].look ? terrain->grounds[tile] : colours.ground;
    if (!terrain->has_pictures && colours.body != colours.ground)
        ground = coat.look == GW_LOOK_HOUSE ? colours.trim : colours.body;
    if (coat.tint != GW_NO_TINT)
        ground = gw_colour_mix(ground, coat.tint, gw_look_porosity(coat.look));
    const gboolean is_chequered = board->n_tiles == 1 && terrain->cell >= CELL_FOR_CHEQUERS;
    return is_chequered && ((cell.x + cell.y) & 1) != 0 ? gw_colour_mix(ground, 0, 0.075) : ground;
}

GwColour gw_terrain_colour(const GwTerrain *terrain, GwPoint cell)
{
    const GwLookColours colours = gw_look_colours(terrain->pen->palette, coat_of(terrain, cell).look);
    return terrain->has_pictures && colours.body != colours.ground ? colours.body : ground_of(cell, terrain);
}

GwNumbers gw_terrain_numbers(const GwTerrain *terrain, int largest)
{
    const double size =
        terrain->cell < GW_CELL_FOR_NUMBERS
            ? 0
            : gw_number_size((guint32)MAX(largest, 0), 0.7 * terrain->cell, fmax(0.3 * terrain->cell, 9));
    return gw_numbers(terrain->pen, (GwFont){size, FALSE, terrain->pen->palette->ink});
}

void gw_terrain_add_number(const GwTerrain *terrain, GwNumbers *numbers, GwPoint cell, int value)
{
    const double aside = terrain->is_lettered[tile_at(terrain, cell)] ? 0.28 : 0;
    if (numbers->font.size > 1 && (aside == 0 || terrain->cell >= CELL_FOR_TWO_NUMBERS))
        gw_numbers_add_on(numbers, (guint32)value,
                          gw_viewport_project_exact(&terrain->pen->viewport, cell.x, cell.y + aside),
                          gw_terrain_colour(terrain, cell));
}

gboolean gw_terrain_add_word(const GwTerrain *terrain, GwNumbers *numbers, GwPoint cell, const char *word,
                             GwColour ground)
{
    const GwPixel at = gw_viewport_project(&terrain->pen->viewport, cell);
    guint64 value = 0;
    if (numbers->font.size <= 1 || (double)strlen(word) * numbers->advance > 0.85 * terrain->cell ||
        !g_str_is_ascii(word))
        return FALSE;
    if (g_ascii_string_to_unsigned(word, 10, 0, G_MAXUINT32, &value, NULL) &&
        (word[0] != '0' || word[1] == '\0'))
        gw_numbers_add_on(numbers, (guint32)value, at, ground);
    else
        gw_text(
            terrain->pen, word,
            (GwFont){numbers->font.size, numbers->font.bold, gw_colour_legible(numbers->font.colour, ground)},
            at, GW_CENTRED);
    return TRUE;
}

static void paint_pictures(const GwTerrain *terrain)
{
    GwPen *pen = terrain->pen;
    GArray *places[GW_N_LOOKS];
    for (int look = 0; look < GW_N_LOOKS; look++)
        places[look] = gw_pixels_new();
    for (GwPoint cell = GW_NOWHERE; gw_cells_next(terrain->cells, &cell);) {
        const GwLook look = coat_of(terrain, cell).look;
        if (gw_look_has_picture(look))
            gw_pixels_add(places[look], gw_viewport_project(&pen->viewport, cell));
    }
    for (int look = 0; look < GW_N_LOOKS; look++) {
        gw_stamp(pen, places[look], terrain->cell / 2, gw_sketch_look, &look);
        g_array_unref(places[look]);
    }
}

void gw_terrain_paint(const GwTerrain *terrain)
{
    gw_cells_paint(terrain->pen, terrain->cells, ground_of, terrain);
    if (terrain->cell < CELL_FOR_PICTURES)
        return;
    if (terrain->test_case->problem->board.n_tiles > 1)
        gw_cells_rule(terrain->pen, terrain->cells, 0, 0.09);
    if (terrain->has_pictures)
        paint_pictures(terrain);
    GwNumbers symbols = gw_terrain_numbers(terrain, 99);
    for (GwPoint cell = GW_NOWHERE; symbols.font.size > 1 && gw_cells_next(terrain->cells, &cell);)
        if (terrain->is_lettered[tile_at(terrain, cell)])
            gw_terrain_add_word(terrain, &symbols, cell, gw_case_tile(terrain->test_case, cell)->symbol,
                                gw_terrain_colour(terrain, cell));
    gw_numbers_flush(terrain->pen, &symbols);
}
