/* The places in C, C++ or Java where a choice can be made while the program runs. */
#pragma once

#include "core/source/tweaking/lexemes.h"

typedef enum { GW_SITE_STATEMENT, GW_SITE_TEST, GW_SITE_VALUE } GwSiteKind;

typedef struct {
    GwSiteKind kind;
    GwSpan span;
    const GwLexeme *declared; /* the variable or macro that a value is for; else NULL */
} GwSite;

/* Of GwSite, in order. Only an `if` on one line has others within it, and it comes before them. */
GArray *gw_sites_find(const GwLexemes *tokens);
