/* Text on a figure: single lines, paragraphs, numbers by the thousand, and labels that avoid each other. */
#pragma once

#include "ui/draw/tools/pen.h"

typedef struct {
    double size;
    gboolean bold;
    GwColour colour;
    gboolean is_fixed; /* in width, as for code */
} GwFont;

/* Text is never markup. A width above 0 wraps it. */
GwPixel gw_text_size(GwPen *pen, const char *text, GwFont font, double width);

/* `anchor` says which point of the text is at `at`: (0, 0) is its top left and (1, 1) its bottom right. */
void gw_text(GwPen *pen, const char *text, GwFont font, GwPixel at, GwPixel anchor);

/* Returns the height that it took. */
double gw_paragraph(GwPen *pen, const char *text, GwFont font, GwPixel top_left, double width);

#define GW_CENTRED ((GwPixel){0.5, 0.5})

/* Numbers gathered into one run of glyphs, which is forty times faster than a layout for each. */
typedef struct {
    GwFont font;
    unsigned long digits[11]; /* glyph indices; the last is a minus sign */
    double advance, height;
    GArray *glyphs[3]; /* in the font's colour, in black and in white */
} GwNumbers;

GwNumbers gw_numbers(GwPen *pen, GwFont font);
void gw_numbers_add(GwNumbers *numbers, guint32 value, GwPixel centre);

/* In black or white instead, if the font's colour would not read on this ground. */
void gw_numbers_add_on(GwNumbers *numbers, guint32 value, GwPixel centre, GwColour ground);

/* A whole number as someone wrote it. FALSE if it is none, or is wider than this. */
gboolean gw_numbers_add_word(GwNumbers *numbers, const char *word, GwPixel centre, double width,
                             GwColour ground);

/* Draws them, and frees them. */
void gw_numbers_flush(GwPen *pen, GwNumbers *numbers);

void gw_draw_number(GwPen *pen, guint32 value, GwFont font, GwPixel centre);

/* The largest size, up to `most`, at which this number fits a width; 0 if that would be too small to read. */
double gw_number_size(guint32 largest, double width, double most);

/* Keeps labels away from a place. */
void gw_label_avoid(GwPen *pen, GwRect rect);

/*
 * Puts a label beside something of this radius, on the first side where it is whole and covers nothing, or
 * else a little further out; with a radius of 0, on the spot if it can. Important labels therefore come
 * first. FALSE if there is no room.
 */
gboolean gw_label(GwPen *pen, const char *text, GwPixel at, double radius, GwColour ground);
