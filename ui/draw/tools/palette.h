/* Colours, by what they mean. The hues are Okabe and Ito's, which colour-blind readers can tell apart. */
#pragma once

#include <glib.h>

/* 0xRRGGBB, as cairo's image surfaces hold it. */
typedef guint32 GwColour;

typedef enum { GW_THEME_LIGHT, GW_THEME_DARK, GW_THEME_PRINT, GW_N_THEMES } GwTheme;

enum { GW_SERIES_COLOURS = 7, GW_RAMP_STOPS = 4 };

typedef struct {
    const char *keyword;
    const char *name;
    GwColour paper, card, ink, faint_ink, rule;
    GwColour accent; /* the answer: routes, and what they lead to */
    GwColour good, bad, highlight;
    GwColour water, sand, grass;
    GwColour light_square, dark_square;
    GwColour block, street;
    GwColour series[GW_SERIES_COLOURS];
    GwColour ramp[GW_RAMP_STOPS]; /* from little to much, steadily darker, so that it survives grey print */
} GwPalette;

const GwPalette *gw_palette(GwTheme theme);

GwColour gw_colour_mix(GwColour from, GwColour to, double part);
GwColour gw_palette_ramp(const GwPalette *palette, double part);

/* As WCAG defines it, from 1 to 21. Text needs 4.5. */
double gw_colour_contrast(GwColour a, GwColour b);

/* Black or white, whichever reads better on this colour. One of them always does well enough. */
GwColour gw_colour_ink_on(GwColour ground);

/* The wanted colour if it reads well on the ground, and else that ink. */
GwColour gw_colour_legible(GwColour wanted, GwColour ground);
