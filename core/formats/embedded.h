/* A figure's own case and settings, inside its PNG, SVG or page. docs/formats.md describes them. */
#pragma once

#include "core/model/catalog.h"
#include "core/model/scenario.h"

/* The group of a figure's key file that has its settings. */
#define GW_FIGURE_SETTINGS "Figure"
/* Near the start of a page that plays steps. Any other page is read as a post. */
#define GW_LESSON_MARK "<meta name=\"generator\" content=\"Gridwalk lesson\">"

/* Adds the scenario to the settings, and returns them as a PNG chunk or as an element for an SVG or a page.
 */
GBytes *gw_embed_in_png(GKeyFile *settings, const GwScenario *scenario);
char *gw_embed_in_svg(GKeyFile *settings, const GwScenario *scenario);

/* By its first bytes, whether it carries a case or not. */
gboolean gw_is_picture(GBytes *bytes);
/* The .gridwalk text in a picture, and its settings; or NULL. */
GBytes *gw_embedded_read(GBytes *picture, GKeyFile **settings, GError **error);
