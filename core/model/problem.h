/*
 * What a problem tells the rest of Gridwalk about itself.
 *
 * Every case of every problem is a board with pieces or terrain on it, so editing, undo, the .gridwalk file
 * and shrinking are written once, against the descriptions here. Behaviour comes in the small tables at the
 * end of GwProblem. Strings meant for people are marked with N_() and translated where they are shown.
 */
#pragma once

#include "core/model/board.h"

enum {
    GW_MAX_ROLES = 3,
    GW_MAX_SETTINGS = 2,
    GW_MAX_NUMBERS = 3,
    GW_MAX_CASES = 10000,
};

typedef struct GwCase GwCase;
typedef struct GwScenario GwScenario;
typedef struct GwProblem GwProblem;
typedef struct GwStory GwStory;
typedef struct GwGraph GwGraph;
typedef struct GwResult GwResult;
typedef struct GwBlock GwBlock;
typedef struct GwPackage GwPackage;

typedef enum {
    GW_ROLE_SINGLE,   /* one piece or none */
    GW_ROLE_NUMBERED, /* each piece keeps its number, and a removed one leaves a gap */
    GW_ROLE_LIST,     /* pieces are counted in order, and close ranks when one is removed */
} GwRoleKind;

/* One kind of piece. */
typedef struct {
    const char *keyword; /* in .gridwalk files */
    const char *name;
    GwRoleKind kind;
    int limit;              /* in a case; for a list, in the whole scenario */
    const char *missing;    /* what to say when there is none; NULL if none is needed */
    const char *off_limits; /* why it cannot stand outside the open part of the board */
    const char *crowded;    /* why two cannot be put on one place; NULL if they can */
    const char *counted;    /* names the count in messages: "the number of stores" */
    GwRange contest;        /* how many the contest allows */

    /* These are for boards with terrain. */
    const GwTile *footing; /* the only tile that it stands on; may be NULL */
    const char *mark;      /* the symbol that judge text has in its cell; NULL if it has coordinates */
    int look;
} GwRole;

/* A number that each case has, beside its size. */
typedef struct {
    const char *keyword; /* the statement's letter */
    const char *name;
    GwRange range;
} GwNumber;

/* A number that applies to every case of a scenario. Judge text has no room for it. */
typedef struct {
    const char *keyword;
    const char *name;
    int standard;
    int unstated; /* what a .gridwalk file means by leaving it out; 0 for the standard */
    GwRange range;
    const int *choices; /* if only these values are allowed; ends with 0 */
    gboolean fixed_by_contest;
    /* With a help text, commands take the setting as --KEYWORD. */
    struct {
        const char *help, *values;
    } option;
} GwSetting;

/* Something that can be shown or hidden. Layer i is bit i of a set of layers. */
typedef struct {
    const char *keyword;
    const char *name;
    gboolean shown_at_first;
} GwLayer;

/* Every problem has this one too, beside its own. It shows only with a user's answer. */
enum { GW_LAYER_SWEEP = 15 };
#define GW_SWEEP_KEYWORD "sweep"

typedef struct {
    GwRange cases, size, coordinates;
    GwRange columns; /* where there are two sizes, and `size` is the rows */
    int cpu_ms;      /* 0 for a second */
    /* Adds a sentence for each breach of a rule that ranges cannot express. May be NULL. */
    void (*find_breaches)(const GwCase *test_case, GPtrArray *sentences);
} GwContestLimits;

struct GwProblem {
    const char *id;
    int number;               /* on Baekjoon; 0 for none */
    const char *path;         /* of the file that describes it; NULL for one that is built in */
    const char *digest;       /* of that description, built in or not; NULL for a problem in C */
    gboolean copies_built_in; /* its file has the id and the text of one that is built in */
    const char *title;
    const GwBlock *statement; /* core/model/statement.h */
    const char *invitation;   /* one line on what to drag */

    GwBoard board;
    int max_cases;
    const GwRole *roles;
    int n_roles;
    int usual_role; /* the piece that a click puts down at first; -1 where a click paints */
    int focus_role; /* one piece of this role is the subject of the route and the steps; -1 for none */
    int swept_role; /* a sweep moves this role's piece in focus, or its only one; with -1 it flips a cell */
    const GwNumber *numbers;
    int n_numbers;
    const GwSetting *settings;
    int n_settings;
    const GwLayer *layers;
    int n_layers;
    const char *usual_story; /* the name of the narrator's steps */
    const GwStory *stories;
    int n_stories;
    GwContestLimits contest;
    gboolean answers_each_cell; /* the output has a word for each, row by row */
    /* Fills an empty case with a random one that is worth looking at. */
    void (*scatter)(GwCase *test_case, GRand *random);

    /* Where the problem is a search: a solved case's places and legal moves. Else NULL. A user's program is
     * read against it. See core/model/queue-story.h. */
    GwGraph (*graph)(const GwResult *result);

    /* Writes it for another judge, with core/grade/package.h. */
    void (*pack)(GwPackage *package);
    /* Makes a starter from a template of core/source/template.h. NULL where they are written by hand. */
    char *(*fill_in)(const GwProblem *problem, const char *template);

    const struct GwJudgeFormat *format; /* core/formats/reader.h */
    const struct GwSolver *solver;      /* core/model/result.h */
    const struct GwNarrator *narrator;  /* core/model/narrator.h */
    const struct GwTrials *trials;      /* core/judge/trials.h */
    const struct GwRunner *runner;      /* core/judge/runner.h */
};

/* One piece of a case. */
typedef struct {
    int role, index;
} GwPiece;

#define GW_NO_PIECE ((GwPiece){-1, -1})

static inline gboolean gw_piece_exists(GwPiece piece)
{
    return piece.role >= 0;
}

static inline gboolean gw_piece_equal(GwPiece a, GwPiece b)
{
    return a.role == b.role && a.index == b.index;
}

static inline const GwGeometry *gw_problem_geometry(const GwProblem *problem)
{
    return gw_board_geometry(&problem->board);
}

/* Between a point and its two numbers in the order that the problem writes them. */
GwPoint gw_problem_point(const GwProblem *problem, gint32 first, gint32 second);
void gw_problem_append_point(const GwProblem *problem, GwPoint point, GString *out);
GwPhrase gw_problem_point_name(const GwProblem *problem, GwPoint point);

/* Numbered pieces count from 0, as their statement does, and listed ones from 1. */
int gw_role_first_number(const GwRole *role);
GwPhrase gw_problem_piece_name(const GwProblem *problem, GwPiece piece);

guint gw_problem_default_layers(const GwProblem *problem);

gboolean gw_setting_allows(const GwSetting *setting, gint64 value);
GwPhrase gw_setting_allowed_values(const GwSetting *setting);
