/*
 * A problem that a file describes. One engine fills in its tables, from what is here and from the file's
 * functions. docs/problem-files.md has the interface. It never changes once it is loaded, and is never freed.
 */
#pragma once

#include "core/judge/trials.h"
#include "core/model/statement.h"

enum { GW_LARGEST_TERRAIN = 2000, GW_MOST_OWN_KINDS = 4 };

/* What a tile or a piece is drawn as. */
typedef enum {
    GW_LOOK_FLOOR,
    GW_LOOK_WALL,
    GW_LOOK_ROCK,
    GW_LOOK_HOLE,
    GW_LOOK_WATER,
    GW_LOOK_LAND,
    GW_LOOK_FIRE,
    GW_LOOK_RIPE,
    GW_LOOK_UNRIPE,
    GW_LOOK_HOUSE,
    GW_LOOK_PLANT,
    GW_LOOK_PAINT,
    GW_LOOK_RED,
    GW_LOOK_GREEN,
    GW_LOOK_BLUE,
    GW_LOOK_HEIGHT, /* as high as the tile is late among the board's */
    GW_LOOK_WALKER,
    GW_LOOK_GOAL,
    GW_LOOK_KNIGHT,
    GW_N_LOOKS
} GwLook;

enum {
    GW_GRID_LAYER_COLOURS,
    GW_GRID_LAYER_NUMBERS,
    GW_GRID_LAYER_ROUTE,
    GW_GRID_LAYER_SHEETS,
    GW_N_GRID_LAYERS
};

typedef enum {
    GW_FIELD_ROWS,
    GW_FIELD_COLUMNS,
    GW_FIELD_SIZE,
    GW_FIELD_NUMBER, /* its index is among the problem's numbers */
    GW_FIELD_COUNT,  /* of the cells that have the tile of its index */
    GW_FIELD_PLACE,  /* two coordinates, of the piece whose role is its index */
    GW_FIELD_GRID,   /* all the rows */
    GW_FIELD_CELLS,  /* a line of two coordinates for each cell that has the tile of its index */
} GwFieldKind;

/* One part of a case's judge text. The sizes come before any place or terrain. */
typedef struct {
    GwFieldKind kind;
    const char *name; /* NULL for a grid or cells */
    int index;
    GwRange range; /* that the contest allows a single number */
    gboolean ends_line;
} GwField;

typedef enum {
    GW_CASES_ONE,
    GW_CASES_COUNTED,
    GW_CASES_UNTIL_ZEROS, /* in place of a case's first line */
} GwCasesKind;

typedef struct GwScript GwScript;

typedef struct {
    GwProblem base;
    const char *source;    /* the file's text */
    const char *file_name; /* for messages */
    GwScript *script;

    GwCasesKind cases;
    const char *cases_name; /* if they are counted */
    const GwField *fields;
    int n_fields;

    const char *const *promises; /* sentences; ends with NULL */
    const int *sample_lines, *kind_lines;

    GwTrials trials;
    int n_own_kinds, n_own_mistakes;
    GPtrArray *kept; /* owns all that the rest points at */
} GwGridProblem;

/* NULL for a problem in C. */
static inline const GwGridProblem *gw_grid_problem(const GwProblem *problem)
{
    return problem->digest != NULL ? (const GwGridProblem *)problem : NULL;
}

extern const struct GwJudgeFormat gw_grid_format;
extern const struct GwSolver gw_grid_solver;
extern const struct GwNarrator gw_grid_narrator;

void gw_grid_find_breaches(const GwCase *test_case, GPtrArray *sentences);

/* The statement's sections on the input and the limits, for GwBlock's `compose`. The data is the problem. */
const char *gw_grid_describe_input(gconstpointer problem);
const char *gw_grid_describe_limits(gconstpointer problem);
