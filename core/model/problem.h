/*
 * What a problem tells the rest of Gridwalk about itself.
 *
 * Every case of every problem is a board with pieces on it, so editing, undo, the .gridwalk file and
 * shrinking are written once, against the descriptions here. Behaviour comes in the small tables at the end
 * of GwProblem. Strings meant for people are marked with N_() and translated where they are shown.
 */
#pragma once

#include "core/model/board.h"

enum {
    GW_MAX_ROLES = 3,
    GW_MAX_SETTINGS = 2,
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
} GwRole;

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
    /* Adds a sentence for each breach of a rule that ranges cannot express. May be NULL. */
    void (*find_breaches)(const GwCase *test_case, GPtrArray *sentences);
} GwContestLimits;

struct GwProblem {
    const char *id;
    const char *title;
    const GwBlock *statement; /* core/model/statement.h */
    const char *invitation;   /* one line on what to drag */

    GwBoard board;
    int max_cases;
    const GwRole *roles;
    int n_roles;
    int usual_role; /* the piece that a click puts down at first */
    int focus_role; /* one piece of this role is the subject of the route and the steps; -1 for none */
    int swept_role; /* a sweep moves a piece of this role: the one in focus, or the only one */
    const GwSetting *settings;
    int n_settings;
    const GwLayer *layers;
    int n_layers;
    const char *usual_story; /* the name of the narrator's steps */
    const GwStory *stories;
    int n_stories;
    GwContestLimits contest;
    /* Fills an empty case with a random one that is worth looking at. */
    void (*scatter)(GwCase *test_case, GRand *random);

    /* Where the problem is a search: a solved case's places and legal moves. Else NULL. A user's program is
     * read against it. See core/model/queue-story.h. */
    GwGraph (*graph)(const GwResult *result);

    /* Writes it for another judge, with core/grade/package.h. */
    void (*pack)(GwPackage *package);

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
