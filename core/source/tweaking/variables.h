/* A source's variables, known by where and how they are used: which of them could stand in for another. */
#pragma once

#include "core/source/tweaking/lexemes.h"

typedef struct {
    const GwLexemes *tokens;
    GPtrArray *all;      /* for each name, in the order of the source, a GPtrArray of its tokens */
    GHashTable *by_name; /* the same */
    gboolean is_typed;   /* so a variable is always declared */
} GwVariables;

typedef struct {
    const char *name;
    int distance; /* in lines, to its nearest use */
    gboolean is_unused;
} GwStandIn;

GwVariables gw_variables_find(const GwLexemes *tokens);
void gw_variables_clear(GwVariables *variables);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwVariables, gw_variables_clear)

/* Of GwStandIn, the nearest first: the others that are in scope at a name or a number, and are used like it.
 */
GArray *gw_variables_like(const GwVariables *variables, const GwLexeme *token);

/* Whether every name in the span is in scope at the token. */
gboolean gw_variables_reach(const GwVariables *variables, GwSpan span, const GwLexeme *token);

/* Whether a name with its indexes and members seems to be a number. */
gboolean gw_variables_is_number(const GwVariables *variables, GwSpan operand);
