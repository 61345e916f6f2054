/* A problem as it is put to a learner, in blocks that a pane and a Markdown file lay out differently. */
#pragma once

#include "core/model/problem.h"

typedef enum {
    GW_BLOCK_END,
    GW_BLOCK_HEADING,
    GW_BLOCK_TEXT,   /* may have `code`, and lines that start with "- " */
    GW_BLOCK_TABLE,  /* a row a line, with '|' between the cells; the first is the head */
    GW_BLOCK_CODE,   /* not translated, and nor is a sample */
    GW_BLOCK_SAMPLE, /* judge text */

    /* These spoil it, so they are no part of the statement itself. */
    GW_BLOCK_HINT,
    GW_BLOCK_IDEA,
} GwBlockKind;

struct GwBlock {
    GwBlockKind kind;
    const char *text;
    const char *answer; /* of a sample */
    /* May be NULL, or makes the text from `data`, in the present language and interned. */
    const char *(*compose)(gconstpointer data);
    gconstpointer data;
};

/* Translated if its kind is. */
const char *gw_block_text(const GwBlock *block);

/* Samples count from 1. NULL past the last. */
const GwBlock *gw_statement_sample(const GwProblem *problem, int number);

char *gw_statement_markdown(const GwProblem *problem);

/* The same as a page, in English. */
char *gw_statement_html(const GwProblem *problem);

/* In English, for the ICPC format, which adds the samples and the origin itself. Tables and code are left
 * out. */
char *gw_statement_latex(const GwProblem *problem);
