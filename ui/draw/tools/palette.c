#include "ui/draw/tools/palette.h"

#include <math.h>

#include "core/base/text.h"

static const GwPalette palettes[GW_N_THEMES] = {
    [GW_THEME_LIGHT] =
        {
            .keyword = "light",
            .name = N_("Light"),
            .paper = 0xFAFAFA,
            .card = 0xFFFFFF,
            .ink = 0x22262E,
            .faint_ink = 0x646B76,
            .rule = 0xD5D3CE,
            .accent = 0x0B5FA5,
            .good = 0x009E73,
            .bad = 0xC8400A,
            .highlight = 0xFFC933,
            .water = 0xB5DCF0,
            .sand = 0xF3E3B8,
            .grass = 0xC9E4AE,
            .light_square = 0xF2E6CF,
            .dark_square = 0xCFB08A,
            .block = 0xEDE8DE,
            .street = 0xFFFFFF,
            .series = {0x0072B2, 0xE69F00, 0x00875F, 0xCC79A7, 0x56B4E9, 0xC85400, 0x7B52AB},
            .ramp = {0xFFF6D0, 0xCDEBC0, 0x8CCFD0, 0x6A9FD4},
        },
    [GW_THEME_DARK] =
        {
            .keyword = "dark",
            .name = N_("Dark"),
            .paper = 0x242424,
            .card = 0x30353C,
            .ink = 0xEEF0F2,
            .faint_ink = 0xA5ADB8,
            .rule = 0x484E57,
            .accent = 0x7CC4FF,
            .good = 0x2FC79B,
            .bad = 0xFF8A54,
            .highlight = 0xFFD34D,
            .water = 0x173247,
            .sand = 0x6A5F43,
            .grass = 0x35512F,
            .light_square = 0x5C544A,
            .dark_square = 0x3E3831,
            .block = 0x272B31,
            .street = 0x3B414A,
            .series = {0x4DA6E0, 0xF0B030, 0x2FC79B, 0xE094BE, 0xA5DCFA, 0xFF8040, 0xB592E3},
            .ramp = {0x7A7438, 0x3C6E52, 0x26546B, 0x262F55},
        },
    [GW_THEME_PRINT] =
        {
            .keyword = "print",
            .name = N_("Print"),
            .paper = 0xFFFFFF,
            .card = 0xFFFFFF,
            .ink = 0x000000,
            .faint_ink = 0x505050,
            .rule = 0xB8B8B8,
            .accent = 0x202020,
            .good = 0x606060,
            .bad = 0x000000,
            .highlight = 0xB0B0B0,
            .water = 0xFFFFFF,
            .sand = 0xD8D8D8,
            .grass = 0xF2F2F2,
            .light_square = 0xFFFFFF,
            .dark_square = 0xDADADA,
            .block = 0xFFFFFF,
            .street = 0xE6E6E6,
            .series = {0x747474, 0xB0B0B0, 0x686868, 0xA0A0A0, 0xB8B8B8, 0x7C7C7C, 0x606060},
            .ramp = {0xFFFFFF, 0xE6E6E6, 0xC9C9C9, 0xA8A8A8},
        },
};

const GwPalette *gw_palette(GwTheme theme)
{
    return &palettes[theme];
}

GwColour gw_colour_mix(GwColour from, GwColour to, double part)
{
    const guint32 weight = (guint32)(256 * CLAMP(part, 0, 1));
    GwColour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((from >> shift & 0xFF) * (256 - weight) + (to >> shift & 0xFF) * weight) >> 8 << shift;
    return mixed;
}

GwColour gw_palette_ramp(const GwPalette *palette, double part)
{
    const double position = CLAMP(part, 0, 1) * (GW_RAMP_STOPS - 1);
    const int stop = MIN((int)position, GW_RAMP_STOPS - 2);
    return gw_colour_mix(palette->ramp[stop], palette->ramp[stop + 1], position - stop);
}

static double luminance(GwColour colour)
{
    static double linear[256];
    static gsize is_ready;
    if (g_once_init_enter(&is_ready)) {
        for (int i = 0; i < 256; i++)
            linear[i] = i <= 10 ? i / 255.0 / 12.92 : pow((i / 255.0 + 0.055) / 1.055, 2.4);
        g_once_init_leave(&is_ready, TRUE);
    }
    return 0.2126 * linear[colour >> 16 & 0xFF] + 0.7152 * linear[colour >> 8 & 0xFF] +
           0.0722 * linear[colour & 0xFF];
}

double gw_colour_contrast(GwColour a, GwColour b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

GwColour gw_colour_ink_on(GwColour ground)
{
    return gw_colour_contrast(0, ground) > gw_colour_contrast(0xFFFFFF, ground) ? 0 : 0xFFFFFF;
}

GwColour gw_colour_legible(GwColour wanted, GwColour ground)
{
    /* With some to spare, for a tint over the ground. */
    return gw_colour_contrast(wanted, ground) >= 5 ? wanted : gw_colour_ink_on(ground);
}
