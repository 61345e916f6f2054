/* A figure's own case and settings, inside its PNG or SVG. docs/formats.md describes both. */
#pragma once

#include "core/model/catalog.h"
#include "core/model/scenario.h"

/* The group of a figure's key file that has its settings. */
#define GW_FIGURE_SETTINGS "Figure"

/* Adds the scenario to the settings, and returns them as a PNG chunk or as an SVG element. */
GBytes *gw_embed_in_png(GKeyFile *settings, const GwScenario *scenario);
char *gw_embed_in_svg(GKeyFile *settings, const GwScenario *scenario);

/* By its first bytes, whether it carries a case or not. */
gboolean gw_is_picture(GBytes *bytes);
/* The .gridwalk text in a picture, and its settings; or NULL. */
GBytes *gw_embedded_read(GBytes *picture, GKeyFile **settings, GError **error);
