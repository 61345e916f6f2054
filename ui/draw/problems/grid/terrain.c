#include "ui/draw/problems/grid/terrain.h"

#include <math.h>

enum {
    CELL_FOR_PICTURES = 11,
    CELL_FOR_CHEQUERS = 3,

    MOST_VECTOR_PICTURES = 2500
};
enum { MOST_RARE = 12, RARE_RADIUS = 8 };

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
                         .coater = coater,
                         .data = data};
    int users[GW_N_LOOKS] = {0};
    for (int tile = 0; tile < board->n_tiles; tile++)
        users[board->tiles[tile].look]++;
    for (int tile = 0; tile < board->n_tiles; tile++) {
        const GwLook look = board->tiles[tile].look;
        const GwLookColours colours = gw_look_colours(pen->palette, look);
        terrain.is_lettered[tile] = users[look] > 1;
        terrain.has_letters |= users[look] > 1;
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
    if (coat.tint != GW_NO_TINT) {
        const double porosity = gw_look_porosity(coat.look);
        ground =
            gw_colour_mix(ground, coat.tint, coat.is_thin && porosity < 1 ? fmin(porosity, 0.3) : porosity);
    }
    const gboolean is_chequered = board->n_tiles == 1 && terrain->cell >= CELL_FOR_CHEQUERS;
    return is_chequered && ((cell.x + cell.y) & 1) != 0 ? gw_colour_mix(ground, 0, 0.075) : ground;
}

GwColour gw_terrain_colour(const GwTerrain *terrain, GwPoint cell)
{
    const GwLookColours colours = gw_look_colours(terrain->pen->palette, coat_of(terrain, cell).look);
    return terrain->has_pictures && colours.body != colours.ground ? colours.body : ground_of(cell, terrain);
}

static GwNumbers numbers_for(GwPen *pen, int largest, double room)
{
    const double size = room < GW_CELL_FOR_NUMBERS
                            ? 0
                            : gw_number_size((guint32)MAX(largest, 0), 0.7 * room, fmax(0.3 * room, 9));
    return gw_numbers(pen, (GwFont){size, FALSE, pen->palette->ink});
}

GwNumbers gw_terrain_numbers(const GwTerrain *terrain, int largest)
{
    return numbers_for(terrain->pen, largest, terrain->has_letters ? 0.5 * terrain->cell : terrain->cell);
}

GwNumbers gw_terrain_words(const GwTerrain *terrain, int largest)
{
    return numbers_for(terrain->pen, largest, terrain->cell);
}

void gw_terrain_add_number(const GwTerrain *terrain, GwNumbers *numbers, GwPoint cell, int value)
{
    const double aside = terrain->is_lettered[tile_at(terrain, cell)] ? 0.3 : 0;
    if (numbers->font.size > 1)
        gw_numbers_add_on(numbers, (guint32)value,
                          gw_viewport_project_exact(&terrain->pen->viewport, cell.x + aside, cell.y + aside),
                          gw_terrain_colour(terrain, cell));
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

/* A lone fire would be lost on a large board. */
static void enlarge_rare_tiles(const GwTerrain *terrain)
{
    GwPen *pen = terrain->pen;
    const GwCase *test_case = terrain->test_case;
    const GwBoard *board = &test_case->problem->board;
    const guint8 *const end = test_case->tiles + gw_case_cells(test_case);
    const double radius = fmin(RARE_RADIUS, pen->viewport.area.width / 24);
    for (int tile = 0; tile < board->n_tiles && terrain->cell < radius; tile++) {
        const GwLookColours colours = gw_look_colours(pen->palette, board->tiles[tile].look);
        g_autoptr(GArray) places = gw_pixels_new();
        for (const guint8 *at = test_case->tiles;
             colours.body != colours.ground && places->len <= MOST_RARE &&
             (at = memchr(at, tile, (gsize)(end - at))) != NULL;
             at++)
            gw_pixels_add(places, gw_viewport_project(&pen->viewport,
                                                      gw_case_cell(test_case, (int)(at - test_case->tiles))));
        if (places->len <= MOST_RARE)
            gw_stamp(pen, places, radius, gw_sketch_look, &board->tiles[tile].look);
    }
}

static void letter_cell(const GwTerrain *terrain, GwNumbers *symbols, GwPoint cell)
{
    const char *symbol = gw_case_tile(terrain->test_case, cell)->symbol;
    const GwPixel at = gw_viewport_project(&terrain->pen->viewport, cell);
    const GwColour ground = gw_terrain_colour(terrain, cell);
    if (!gw_numbers_add_word(symbols, symbol, at, terrain->cell, ground) && g_utf8_strlen(symbol, -1) == 1)
        gw_text(terrain->pen, symbol, (GwFont){symbols->font.size, TRUE, gw_colour_ink_on(ground)}, at,
                GW_CENTRED);
}

void gw_terrain_paint(const GwTerrain *terrain)
{
    gw_cells_paint(terrain->pen, terrain->cells, ground_of, terrain);
    enlarge_rare_tiles(terrain);
    if (terrain->cell < CELL_FOR_PICTURES)
        return;
    if (terrain->test_case->problem->board.n_tiles > 1)
        gw_cells_rule(terrain->pen, terrain->cells, terrain->pen->palette->ink, 0.09);
    if (terrain->has_pictures)
        paint_pictures(terrain);
    GwNumbers symbols = gw_terrain_words(terrain, 100);
    for (GwPoint cell = GW_NOWHERE; symbols.font.size > 1 && gw_cells_next(terrain->cells, &cell);)
        if (terrain->is_lettered[tile_at(terrain, cell)])
            letter_cell(terrain, &symbols, cell);
    gw_numbers_flush(terrain->pen, &symbols);
}
