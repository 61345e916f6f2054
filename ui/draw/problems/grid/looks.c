/* Each picture is drawn in a square from -1 to 1. Its middle is left plain, for a number. */
#include "ui/draw/problems/grid/looks.h"

#include <math.h>

#include "ui/draw/scene/pieces.h"

#define ORIGIN ((GwPixel){0, 0})

static const double thin = 0.07;

static void trace_line(GwPen *pen, GwPixel from, GwPixel to)
{
    cairo_move_to(pen->cr, from.x, from.y);
    cairo_line_to(pen->cr, to.x, to.y);
}

static void draw_bricks(GwPen *pen, GwLookColours colours)
{
    static const GwRect joints[] = {{-1, -1, 2, 0.07},      {-1, -0.47, 2, 0.07},
                                    {-1, 0.42, 2, 0.07},    {-0.03, -1, 0.07, 0.55},
                                    {-1, -0.45, 0.07, 0.9}, {-0.03, 0.45, 0.07, 0.55}};
    for (gsize i = 0; i < G_N_ELEMENTS(joints); i++)
        gw_path_rect(pen, joints[i]);
    gw_fill(pen, colours.trim);
}

static void draw_rock(GwPen *pen, GwLookColours colours)
{
    static const GwPixel outline[] = {{-0.86, 0.34}, {-0.66, -0.44}, {-0.14, -0.8}, {0.52, -0.6},
                                      {0.86, 0.04},  {0.72, 0.68},   {-0.52, 0.76}};
    gw_path_polygon(pen, ORIGIN, 1, outline, G_N_ELEMENTS(outline));
    gw_fill_and_stroke(pen, colours.body, colours.trim, thin);
    trace_line(pen, (GwPixel){-0.66, -0.44}, (GwPixel){0.05, -0.42});
    cairo_line_to(pen->cr, 0.52, -0.6);
    gw_stroke(pen, colours.trim, thin / 2);
}

static void draw_hole(GwPen *pen, GwLookColours colours)
{
    cairo_scale(pen->cr, 1, 0.62);
    gw_path_circle(pen, ORIGIN, 0.8);
    gw_fill(pen, colours.trim);
    gw_path_circle(pen, (GwPixel){0, 0.14}, 0.66);
    gw_fill(pen, colours.body);
}

static void draw_waves(GwPen *pen, GwLookColours colours)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(pen->cr, 0.25 * side - 0.45, 0.6 * side);
        for (int crest = 0; crest < 2; crest++)
            cairo_rel_curve_to(pen->cr, 0.15, -0.22, 0.3, 0.22, 0.45, 0);
    }
    gw_stroke(pen, colours.trim, thin);
}

static void draw_flame(GwPen *pen, GwLookColours colours)
{
    cairo_t *cr = pen->cr;
    cairo_move_to(cr, 0, 0.86);
    cairo_curve_to(cr, -0.75, 0.86, -0.88, 0.05, -0.5, -0.5);
    cairo_curve_to(cr, -0.45, -0.36, -0.38, -0.3, -0.32, -0.28);
    cairo_curve_to(cr, -0.32, -0.58, -0.12, -0.8, 0.12, -0.92);
    cairo_curve_to(cr, 0.1, -0.5, 0.7, -0.35, 0.7, 0.2);
    cairo_curve_to(cr, 0.7, 0.6, 0.4, 0.86, 0, 0.86);
    gw_fill(pen, colours.body);
    cairo_move_to(cr, 0, 0.76);
    cairo_curve_to(cr, -0.5, 0.72, -0.36, 0.2, 0.02, -0.1);
    cairo_curve_to(cr, 0.1, 0.2, 0.6, 0.66, 0, 0.76);
    gw_fill(pen, colours.trim);
}

static void draw_tomato(GwPen *pen, GwLookColours colours)
{
    static const GwPixel calyx[] = {{0, -0.66},    {0.1, -0.88},  {0.12, -0.66}, {0.46, -0.66},
                                    {0.2, -0.54},  {0.26, -0.38}, {0, -0.48},    {-0.26, -0.38},
                                    {-0.2, -0.54}, {-0.46, -0.66}};
    gw_path_rounded(pen, (GwRect){-0.72, -0.6, 1.44, 1.3}, 0.65);
    gw_fill_and_stroke(pen, colours.body, gw_colour_mix(colours.body, 0, 0.3), thin / 1.5);
    gw_path_polygon(pen, ORIGIN, 1, calyx, G_N_ELEMENTS(calyx));
    gw_fill_and_stroke(pen, colours.trim, colours.trim, thin / 2);
}

static void draw_house(GwPen *pen, GwLookColours colours)
{
    static const GwPixel roof[] = {{-0.76, -0.34}, {0, -0.82},    {0.32, -0.62}, {0.32, -0.78},
                                   {0.48, -0.78},  {0.48, -0.52}, {0.76, -0.34}};
    gw_path_rect(pen, (GwRect){-0.56, -0.36, 1.12, 1.04});
    gw_fill_and_stroke(pen, colours.body, colours.trim, thin);
    gw_path_polygon(pen, ORIGIN, 1, roof, G_N_ELEMENTS(roof));
    gw_fill_and_stroke(pen, colours.trim, colours.trim, thin);
    gw_path_rect(pen, (GwRect){-0.13, 0.44, 0.26, 0.24});
    gw_fill(pen, colours.trim);
}

static void draw_plant(GwPen *pen, GwLookColours colours)
{
    enum { LEAVES = 5 };
    for (int leaf = 0; leaf < LEAVES; leaf++) {
        const double angle = 2 * G_PI * leaf / LEAVES;
        gw_path_circle(pen, (GwPixel){0.42 * sin(angle), 0.03 - 0.42 * cos(angle)}, 0.38);
        gw_fill_and_stroke(pen, gw_colour_mix(colours.body, colours.trim, 0.4), colours.trim, thin / 1.5);
    }
    gw_path_circle(pen, ORIGIN, 0.52);
    gw_fill_and_stroke(pen, colours.body, colours.trim, thin / 1.5);
}

/* The three colours each have a shape in a corner, for those who cannot tell them by their hues. */
static void draw_red(GwPen *pen, GwLookColours colours)
{
    gw_path_circle(pen, (GwPixel){-0.6, -0.6}, 0.17);
    gw_fill(pen, colours.trim);
}

static void draw_green(GwPen *pen, GwLookColours colours)
{
    gw_path_polygon(pen, (GwPixel){-0.6, -0.6}, 0.2, (const GwPixel[]){{0, -1}, {1, 0.8}, {-1, 0.8}}, 3);
    gw_fill(pen, colours.trim);
}

static void draw_blue(GwPen *pen, GwLookColours colours)
{
    gw_path_rect(pen, gw_rect_about((GwPixel){-0.6, -0.6}, 0.15));
    gw_fill(pen, colours.trim);
}

static void draw_walker(GwPen *pen, GwLookColours colours)
{
    static const GwPixel limbs[][3] = {{{0.06, -0.22}, {-0.04, 0.16}, {-0.32, 0.6}},
                                       {{-0.04, 0.16}, {0.22, 0.32}, {0.26, 0.62}},
                                       {{0.06, -0.22}, {-0.26, -0.14}, {-0.38, 0.1}},
                                       {{0.06, -0.22}, {0.24, 0}, {0.46, 0.04}}};
    gw_path_circle(pen, ORIGIN, 0.95);
    gw_fill_and_stroke(pen, pen->palette->ink, pen->palette->card, 0.1);
    for (gsize i = 0; i < G_N_ELEMENTS(limbs); i++) {
        trace_line(pen, limbs[i][0], limbs[i][1]);
        cairo_line_to(pen->cr, limbs[i][2].x, limbs[i][2].y);
    }
    gw_stroke(pen, pen->palette->card, 0.16);
    gw_path_circle(pen, (GwPixel){0.13, -0.53}, 0.17);
    gw_fill(pen, pen->palette->card);
}

static void draw_flag(GwPen *pen, GwLookColours colours)
{
    gw_path_circle(pen, ORIGIN, 0.95);
    gw_fill_and_stroke(pen, pen->palette->accent, pen->palette->card, 0.1);
    trace_line(pen, (GwPixel){-0.28, 0.55}, (GwPixel){-0.28, -0.52});
    gw_path_polygon(pen, ORIGIN, 1, (const GwPixel[]){{-0.28, -0.52}, {0.48, -0.22}, {-0.28, 0.08}}, 3);
    gw_fill_and_stroke(pen, pen->palette->card, pen->palette->card, 0.13);
}

enum { LIGHT = 0xEFEDE8, DARK = 0x2B2E33, WHITE = 0xFFFFFF }; /* the floors */

static const struct {
    void (*draw)(GwPen *pen, GwLookColours colours);
    double porosity;
    GwLookColours colours[GW_N_THEMES];
} looks[GW_N_LOOKS] = {
    [GW_LOOK_FLOOR] = {NULL, 1, {{LIGHT, LIGHT}, {DARK, DARK}, {WHITE, WHITE}}},
    [GW_LOOK_WALL] = {draw_bricks,
                      0,
                      {{0x4B515C, 0x4B515C, 0x676E7A},
                       {0x9599A1, 0x9599A1, 0x787D86},
                       {0x3C3C3C, 0x3C3C3C, 0x707070}}},
    [GW_LOOK_ROCK] = {draw_rock,
                      1,
                      {{LIGHT, 0x666B74, 0x3A3E46}, {DARK, 0x9599A1, 0x5C616A}, {WHITE, 0x585858, 0x101010}}},
    [GW_LOOK_HOLE] = {draw_hole,
                      1,
                      {{0xCBBFAE, 0x4A423C, 0x8C7F70},
                       {0x3E3A36, 0x0C0C0E, 0x242220},
                       {0x909090, 0x101010, 0x585858}}},
    [GW_LOOK_WATER] = {draw_waves,
                       0.3,
                       {{0xB5DCF0, 0xB5DCF0, 0x7DB8DA},
                        {0x173247, 0x173247, 0x35627F},
                        {0xF8F8F8, 0xF8F8F8, 0x909090}}},
    [GW_LOOK_LAND] = {NULL, 0.8, {{0xD9C78E, 0xD9C78E}, {0x6A5F43, 0x6A5F43}, {0xC0C0C0, 0xC0C0C0}}},
    [GW_LOOK_FIRE] = {draw_flame,
                      0,
                      {{0xFFD9B0, 0xE8531A, 0xFFC933},
                       {0x5A2E18, 0xFF7A33, 0xFFD34D},
                       {0xE0E0E0, 0x202020, 0xFFFFFF}}},
    [GW_LOOK_RIPE] = {draw_tomato,
                      1,
                      {{LIGHT, 0xCF2F25, 0x2E6B2A}, {DARK, 0xF0584A, 0x4E9A45}, {WHITE, 0x686868, 0x000000}}},
    [GW_LOOK_UNRIPE] = {draw_tomato,
                        1,
                        {{LIGHT, 0xC5E08F, 0x4C8A3C},
                         {DARK, 0x9DBF68, 0x3F7A35},
                         {WHITE, 0xECECEC, 0x606060}}},
    [GW_LOOK_HOUSE] = {draw_house,
                       1,
                       {{LIGHT, 0xFFF8E8, 0x9A4630},
                        {DARK, 0xE6DCC6, 0xC8684C},
                        {WHITE, 0xFFFFFF, 0x404040}}},
    [GW_LOOK_PLANT] = {draw_plant,
                       1,
                       {{LIGHT, 0xB4DC8C, 0x3D7F35},
                        {DARK, 0x9CCB74, 0x2F6B2A},
                        {WHITE, 0xF0F0F0, 0x484848}}},
    [GW_LOOK_PAINT] = {NULL, 0.85, {{0xA583D0, 0xA583D0}, {0x7B5AAB, 0x7B5AAB}, {0x909090, 0x909090}}},
    [GW_LOOK_RED] = {draw_red,
                     0,
                     {{0xEE8577, 0xEE8577, 0xA8281C},
                      {0x9C3A32, 0x9C3A32, 0xF0968A},
                      {0x989898, 0x989898, 0x000000}}},
    [GW_LOOK_GREEN] = {draw_green,
                       0,
                       {{0xA6D9A0, 0xA6D9A0, 0x2E7D3A},
                        {0x2F6E42, 0x2F6E42, 0x96DCA0},
                        {0xC8C8C8, 0xC8C8C8, 0x000000}}},
    [GW_LOOK_BLUE] = {draw_blue,
                      0,
                      {{0x8AB8EA, 0x8AB8EA, 0x1C569C},
                       {0x28508C, 0x28508C, 0x96C0F5},
                       {0xF0F0F0, 0xF0F0F0, 0x000000}}},
    /* The ground is the lowest, and the trim the highest. */
    [GW_LOOK_HEIGHT] = {NULL,
                        0.35,
                        {{0xF3ECCB, 0xF3ECCB, 0xB07F48},
                         {0x3A382C, 0x3A382C, 0x8F6A3C},
                         {0xE0E0E0, 0xE0E0E0, 0x8C8C8C}}},
    [GW_LOOK_WALKER] = {draw_walker, 1, {{LIGHT, 0x22262E}, {DARK, 0xEEF0F2}, {WHITE, 0x000000}}},
    [GW_LOOK_GOAL] = {draw_flag, 1, {{LIGHT, 0x0B5FA5}, {DARK, 0x7CC4FF}, {WHITE, 0x202020}}},
    [GW_LOOK_KNIGHT] = {NULL, 1, {{LIGHT, 0x22262E}, {DARK, 0xEEF0F2}, {WHITE, 0x000000}}},
};

GwLookColours gw_look_colours(const GwPalette *palette, GwLook look)
{
    return looks[look].colours[palette - gw_palette(GW_THEME_LIGHT)];
}

double gw_look_porosity(GwLook look)
{
    return looks[look].porosity;
}

gboolean gw_look_has_picture(GwLook look)
{
    return looks[look].draw != NULL || look == GW_LOOK_KNIGHT;
}

void gw_sketch_look(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwLook look = *(const int *)data;
    if (look == GW_LOOK_KNIGHT)
        gw_sketch_knight(pen, at, radius, NULL);
    if (looks[look].draw == NULL)
        return;
    cairo_save(pen->cr);
    cairo_translate(pen->cr, at.x, at.y);
    cairo_scale(pen->cr, radius, radius);
    looks[look].draw(pen, gw_look_colours(pen->palette, look));
    cairo_restore(pen->cr);
}

void gw_sketch_whole_look(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwLook look = *(const int *)data;
    const GwLookColours colours = gw_look_colours(pen->palette, look);
    if (colours.ground == colours.body) {
        gw_path_rect(pen, gw_rect_about(at, radius));
        gw_fill_and_stroke(pen, colours.ground, gw_colour_mix(colours.ground, pen->palette->ink, 0.3), 1);
    }
    for (int stair = 0; look == GW_LOOK_HEIGHT && stair < 3; stair++) {
        const double side = radius * (3 - stair) / 2;
        gw_path_rect(pen, (GwRect){at.x + radius - side, at.y - radius, side, side});
        gw_fill(pen, gw_colour_mix(colours.ground, colours.trim, (stair + 1) / 3.0));
    }
    gw_sketch_look(pen, at, radius, data);
}
