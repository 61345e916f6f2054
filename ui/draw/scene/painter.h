/*
 * What a problem tells the figure about drawing it.
 *
 * A painter is a function of the scene and nothing else, so the screen and an export show the same picture.
 */
#pragma once

#include "core/judge/where.h"
#include "core/model/narrator.h"
#include "ui/draw/tools/pen.h"

typedef struct GwScene GwScene;

struct GwScene {
    const GwQuery *query;
    const GwResult
        *result;       /* of that query; NULL while it is being solved, and then only the pieces are drawn */
    int step;          /* or GW_STEP_RESULT */
    int previous_step; /* a piece that glides has come `glide` of the way from there */
    double glide;

    /* Never set in an export. */
    GwPiece selected, hovered;
    GwPoint pointer, cursor, refused;
    GwPoint pixel; /* of the pointer, if a layer fills the aside; else GW_NOWHERE */

    GwRect aside;      /* set by the figure */
    gpointer prepared; /* likewise, from the story's painter */
    /* May be NULL, or draws a sweep or a story between the ground and the pieces, from a scene of its own. */
    void (*paint_overlay)(GwPen *pen, const GwScene *scene);
    const GwScene *overlay;
};

/* Every painter calls this once the ground is down. */
void gw_paint_overlay(GwPen *pen, const GwScene *scene);

/* A scene at rest, with nothing selected. */
GwScene gw_scene(const GwResult *result, int step);

/* How big a piece is drawn, and where. */
typedef struct {
    GwPixel centre;
    double radius;
} GwSpot;

typedef struct {
    const char *text; /* translated */
    GwSketch sketch;  /* gets `data`, or else the scene */
    double stretch;   /* how many times wider than tall the sketch is; 0 for square */
    gconstpointer data;
} GwLegendItem;

enum { GW_MOST_LEGEND_ITEMS = 24 };

/* At a step of a story, the problem's painter draws just the ground and the pieces, and this the rest. */
typedef struct {
    gboolean is_over_the_result; /* so that is drawn too, and it needs no ground */
    void (*paint_ground)(GwPen *pen, const GwScene *scene);
    void (*paint_marks)(GwPen *pen, const GwScene *scene);
    int (*legend)(const GwQuery *query, GwLegendItem *items);
    /* May be NULL, or takes the place of the painter's own, at the result too. */
    void (*paint_aside)(GwPen *pen, const GwScene *scene, GwRect area);
    gboolean aside_is_source;
    void (*paint_strip)(GwPen *pen, const GwScene *scene, GwRect area); /* under the board; may be NULL */
    /* May be NULL, or works out once for a step what all of those need. */
    gpointer (*prepare)(const GwScene *scene);
    GDestroyNotify free_prepared;
} GwStoryPainter;

typedef struct {
    const char *title, *show, *open; /* untranslated; the last two are for buttons */
    void (*paint)(GwPen *pen, const GwProof *proof, GwRect area);
} GwProofPainter;

typedef struct {
    const GwProblem *problem; /* NULL for the one that paints every problem file */
    /* The region that "fit" shows. */
    GwRect (*extent)(const GwQuery *query);
    GwSpot (*spot)(const GwCase *test_case, const GwViewport *viewport, GwPiece piece);
    void (*paint)(GwPen *pen, const GwScene *scene);
    /* A piece of each role, for buttons and legends. The data is the GwRole, which only problem files need.
     */
    GwSketch roles[GW_MAX_ROLES];
    GwSketch tile; /* likewise, with a GwTile; NULL where there is no terrain */
    /* Returns how many items it wrote. They must ignore the result, or the board would jump in a drag. */
    int (*legend)(const GwQuery *query, GwLegendItem *items);
    /* Fills a column beside the board. NULL if the problem has nothing to put there. */
    void (*paint_aside)(GwPen *pen, const GwScene *scene, GwRect area);
    /* May be NULL. Else the aside is a layer, and this says whether it is shown. */
    gboolean (*shows_aside)(const GwQuery *query);
    const GwStoryPainter *const *stories; /* one for each of the problem's */
    /* Where programs have several parts: a recording of one, and the proof against one. Else NULL. */
    const GwStoryPainter *inside;
    const GwProofPainter *proof;
} GwPainter;

const GwPainter *gw_painter_for(const GwProblem *problem);

/* NULL for the usual story. */
const GwStoryPainter *gw_story_painter_for(const GwQuery *query);

/* The piece under a pixel, or GW_NO_PIECE. */
GwPiece gw_piece_at(const GwCase *test_case, const GwViewport *viewport, GwPixel pixel);

/* For painters of grids: the whole board, and so many cells about it. */
GwRect gw_grid_extent(const GwCase *test_case, double border);

/* Of what a second search has come to, such as a fire. */
GwColour gw_colour_of_other_search(const GwPalette *palette);

/* A ring about what a step is about. */
void gw_draw_spotlight(GwPen *pen, GwPixel at, double radius);
void gw_sketch_spotlight(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* For legends. */
void gw_sketch_line(GwPen *pen, GwPixel at, double radius, GwColour colour, gboolean dashed);
/* The colours of distances, from 0 to `most`, which is left out if negative. */
enum { GW_RAMP_STRETCH = 6 };
void gw_sketch_ramp(GwPen *pen, GwPixel at, double radius, int most);
