#include "ui/draw/tools/lettering.h"

#include <math.h>

/* Unhinted text scales exactly, so all of it is laid out at one size. Each other size would cost a
 * millisecond to load. */
static const double layout_size = 64;
static const double smallest_legible = 7;
static const double digit_width = 0.7; /* of the font size, for the widest bold fonts */
static const double label_size = 11;

enum { MOST_LAYOUTS = 500 };

/* A frame says much the same as the last one, and shaping it all again would be a tenth of its time. Each
 * thread has its own, as it has its own fonts. */
typedef struct {
    PangoContext *context;
    GHashTable *layouts; /* by weight, width and text */
} Typesetter;

static void typesetter_free(gpointer data)
{
    Typesetter *self = data;
    g_hash_table_unref(self->layouts);
    g_object_unref(self->context);
    g_free(self);
}

static Typesetter *typesetter(void)
{
    static GPrivate own = G_PRIVATE_INIT(typesetter_free);
    Typesetter *self = g_private_get(&own);
    if (self != NULL)
        return self;
    self = g_new(Typesetter, 1);
    *self = (Typesetter){pango_font_map_create_context(pango_cairo_font_map_get_default()),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
    /* Unhinted text measures the same at every zoom, so a figure's layout never depends on its size. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(self->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(self->context, FALSE);
    g_private_set(&own, self);
    return self;
}

static PangoFontDescription *describe(GwFont font)
{
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, font.is_fixed ? "Monospace" : "Sans");
    pango_font_description_set_weight(description, font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(description, layout_size * PANGO_SCALE);
    return description;
}

/* Borrowed until the next call. The width is in Pango's units, or -1. */
static PangoLayout *typeset(const char *text, GwFont font, int width)
{
    Typesetter *self = typesetter();
    g_autofree char *key = g_strdup_printf("%d %d %s", font.bold, width, text);
    PangoLayout *layout = g_hash_table_lookup(self->layouts, key);
    if (layout != NULL)
        return layout;
    if (g_hash_table_size(self->layouts) >= MOST_LAYOUTS)
        g_hash_table_remove_all(self->layouts);
    layout = pango_layout_new(self->context);
    g_autoptr(PangoFontDescription) description = describe(font);
    pango_layout_set_font_description(layout, description);
    pango_layout_set_width(layout, width);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text, -1);
    g_hash_table_insert(self->layouts, g_steal_pointer(&key), layout);
    return layout;
}

static double scale_of(GwFont font)
{
    return fmax(font.size, 1) / layout_size;
}

static void scale_extents(PangoRectangle *extents, GwFont font)
{
    pango_matrix_transform_rectangle(&(PangoMatrix){.xx = scale_of(font), .yy = scale_of(font)}, extents);
}

GwPixel gw_text_size(GwPen *pen, const char *text, GwFont font, double width)
{
    g_set_object(&pen->layout,
                 typeset(text, font, width > 0 ? pango_units_from_double(width / scale_of(font)) : -1));
    PangoRectangle extents;
    pango_layout_get_extents(pen->layout, NULL, &extents);
    scale_extents(&extents, font);
    return (GwPixel){pango_units_to_double(extents.width), pango_units_to_double(extents.height)};
}

static void show_layout(GwPen *pen, GwPixel top_left, GwFont font)
{
    if (pen->before_text != NULL) {
        PangoRectangle ink;
        pango_layout_get_extents(pen->layout, &ink, NULL);
        scale_extents(&ink, font);
        pango_extents_to_pixels(&ink, NULL);
        pen->before_text(pen, (GwRect){top_left.x + ink.x, top_left.y + ink.y, ink.width, ink.height},
                         font.colour);
    }
    gw_pen_colour(pen, font.colour);
    cairo_save(pen->cr);
    cairo_move_to(pen->cr, top_left.x, top_left.y);
    cairo_scale(pen->cr, scale_of(font), scale_of(font));
    pango_cairo_show_layout(pen->cr, pen->layout);
    cairo_restore(pen->cr);
    cairo_new_path(pen->cr);
}

void gw_text(GwPen *pen, const char *text, GwFont font, GwPixel at, GwPixel anchor)
{
    const GwPixel size = gw_text_size(pen, text, font, 0);
    show_layout(pen, (GwPixel){at.x - anchor.x * size.x, at.y - anchor.y * size.y}, font);
}

double gw_paragraph(GwPen *pen, const char *text, GwFont font, GwPixel top_left, double width)
{
    const GwPixel size = gw_text_size(pen, text, font, width);
    show_layout(pen, top_left, font);
    return size.y;
}

static void select_font(GwPen *pen, GwFont font)
{
    g_autoptr(PangoFontDescription) description = describe(font);
    g_autoptr(PangoFont) loaded = pango_context_load_font(typesetter()->context, description);
    if (loaded != NULL)
        cairo_set_scaled_font(pen->cr, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(loaded)));
    cairo_set_font_size(pen->cr, font.size);
}

GwNumbers gw_numbers(GwPen *pen, GwFont font)
{
    font.size = fmax(font.size, 1);
    GwNumbers numbers = {.font = font};
    for (gsize i = 0; i < G_N_ELEMENTS(numbers.glyphs); i++)
        numbers.glyphs[i] = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
    select_font(pen, font);
    cairo_glyph_t *glyphs = NULL;
    int count = 0;
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(pen->cr), 0, 0, "0123456789-", -1, &glyphs, &count,
                                     NULL, NULL, NULL);
    for (int i = 0; i < MIN(count, 11); i++)
        numbers.digits[i] = glyphs[i].index;
    cairo_glyph_free(glyphs);

    cairo_text_extents_t extents;
    cairo_text_extents(pen->cr, "0", &extents);
    numbers.advance = extents.x_advance;
    numbers.height = -extents.y_bearing;
    return numbers;
}

static int count_digits(guint32 value)
{
    int digits = 1;
    for (; value >= 10; value /= 10)
        digits++;
    return digits;
}

static void add_number(const GwNumbers *numbers, GArray *glyphs, guint32 value, GwPixel centre)
{
    const int digits = count_digits(value);
    for (int i = digits - 1; i >= 0; i--, value /= 10) {
        const cairo_glyph_t glyph = {numbers->digits[value % 10],
                                     centre.x + (i - digits / 2.0) * numbers->advance,
                                     centre.y + numbers->height / 2};
        g_array_append_val(glyphs, glyph);
    }
}

void gw_numbers_add(GwNumbers *numbers, guint32 value, GwPixel centre)
{
    add_number(numbers, numbers->glyphs[0], value, centre);
}

static GArray *glyphs_on(const GwNumbers *numbers, GwColour ground)
{
    const GwColour colour = gw_colour_legible(numbers->font.colour, ground);
    return numbers->glyphs[colour == numbers->font.colour ? 0 : colour == 0 ? 1 : 2];
}

void gw_numbers_add_on(GwNumbers *numbers, guint32 value, GwPixel centre, GwColour ground)
{
    add_number(numbers, glyphs_on(numbers, ground), value, centre);
}

gboolean gw_numbers_add_word(GwNumbers *numbers, const char *word, GwPixel centre, double width,
                             GwColour ground)
{
    const gsize length = strlen(word);
    if (length == 0 || strspn(word, "0123456789-") < length || (double)length * numbers->advance > width)
        return FALSE;
    for (gsize i = 0; i < length; i++) {
        const double place = (double)i - (double)length / 2 + (word[i] == '-' ? 0.35 : 0); /* it is narrow */
        const cairo_glyph_t glyph = {numbers->digits[word[i] == '-' ? 10 : word[i] - '0'],
                                     centre.x + place * numbers->advance, centre.y + numbers->height / 2};
        g_array_append_val(glyphs_on(numbers, ground), glyph);
    }
    return TRUE;
}

void gw_numbers_flush(GwPen *pen, GwNumbers *numbers)
{
    const GwColour colours[] = {numbers->font.colour, 0, 0xFFFFFF};
    select_font(pen, numbers->font);
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++) {
        const cairo_glyph_t *glyphs = (const cairo_glyph_t *)numbers->glyphs[i]->data;
        for (guint k = 0; pen->before_text != NULL && k < numbers->glyphs[i]->len; k++)
            pen->before_text(
                pen, (GwRect){glyphs[k].x, glyphs[k].y - numbers->height, numbers->advance, numbers->height},
                colours[i]);
        gw_pen_colour(pen, colours[i]);
        cairo_show_glyphs(pen->cr, glyphs, (int)numbers->glyphs[i]->len);
        g_clear_pointer(&numbers->glyphs[i], g_array_unref);
    }
}

void gw_draw_number(GwPen *pen, guint32 value, GwFont font, GwPixel centre)
{
    GwNumbers numbers = gw_numbers(pen, font);
    gw_numbers_add(&numbers, value, centre);
    gw_numbers_flush(pen, &numbers);
}

double gw_number_size(guint32 largest, double width, double most)
{
    const double size = floor(fmin(most, width / (digit_width * count_digits(largest))));
    return size >= smallest_legible ? size : 0;
}

void gw_label_avoid(GwPen *pen, GwRect rect)
{
    g_array_append_val(pen->taken, rect);
}

static gboolean is_free(const GwPen *pen, GwRect rect)
{
    const GwRect room = gw_rect_grown(pen->viewport.area, -2);
    if (!gw_rect_holds(room, (GwPixel){rect.x, rect.y}) ||
        !gw_rect_holds(room, (GwPixel){rect.x + rect.width, rect.y + rect.height}))
        return FALSE;
    for (guint i = 0; i < pen->taken->len; i++) {
        const GwRect other = g_array_index(pen->taken, GwRect, i);
        if (rect.x < other.x + other.width && other.x < rect.x + rect.width &&
            rect.y < other.y + other.height && other.y < rect.y + rect.height)
            return FALSE;
    }
    return TRUE;
}

gboolean gw_label(GwPen *pen, const char *text, GwPixel at, double radius, GwColour ground)
{
    static const GwPixel sides[] = {{0, 0},  {0, -1},  {0, 1}, {1, 0}, {-1, 0},
                                    {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
    if (!gw_rect_holds(pen->viewport.area, at))
        return FALSE;
    const gboolean plain = ground == pen->palette->card;
    const GwFont font = {label_size, !plain, plain ? pen->palette->ink : gw_colour_ink_on(ground)};
    const GwPixel text_size = gw_text_size(pen, text, font, 0);
    const GwPixel half = {ceil(text_size.x / 2) + 5, ceil(text_size.y / 2) + 2};
    const gsize count = G_N_ELEMENTS(sides);

    for (gsize try = radius > 0; try < (radius > 0 ? 3 : 1) * count; try++) {
        const gsize i = try % count;
        const gsize ring = try / count;
        const double gap = (radius + 3) * (1 + 0.4 * (double)ring);
        if (i == 0 && radius > 0)
            continue;
        const GwPixel centre = {round(at.x + sides[i].x * (gap + half.x)),
                                round(at.y + sides[i].y * (gap + half.y))};
        const GwRect box = {centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y};
        if (!is_free(pen, box))
            continue;
        gw_label_avoid(pen, gw_rect_grown(box, 1));
        gw_path_rounded(pen, gw_rect_grown(box, -0.5), 4);
        gw_fill_and_stroke(pen, ground, plain ? pen->palette->rule : ground, 1);
        show_layout(pen, (GwPixel){centre.x - text_size.x / 2, centre.y - text_size.y / 2}, font);
        return TRUE;
    }
    return FALSE;
}
