/* The kinds of slip that people make, each of which offers the changes that would undo it. */
#pragma once

#include "core/source/tweaking/lexemes.h"

enum { GW_MOST_SPLICES = 6 };

/* How far-fetched a slip is. Ten more is about a third as likely. */
enum { GW_DOUBT_LIKELY = 10, GW_DOUBT_COMMON = 20, GW_DOUBT_RARE = 30, GW_DOUBT_REMOTE = 40 };

typedef struct {
    int start, end; /* the bytes of the source that give way */
    const char *text;
} GwSplice;

typedef struct {
    int line, doubt;
    const char *text; /* what the line then reads, with no line break */
    int n_splices;
    GwSplice splices[GW_MOST_SPLICES]; /* in order */
} GwTweak;

typedef struct {
    GwTweak change;
    /* May be NULL. Offers of one habit on one line are also tried together, as for both x and y. */
    const char *habit;
} GwOffer;

typedef struct {
    const GwLexemes *tokens;
    GArray *offers; /* of GwOffer */
} GwSlips;

/* These return text that lasts as long as the tokens, and has the same pointer whenever it is the same. */
const char *gw_slips_print(const GwSlips *slips, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *gw_slips_quote(const GwSlips *slips, GwSpan span);

static inline GwSplice gw_splice_of(GwSpan span, const char *text)
{
    return (GwSplice){span.first->start, span.last->end, text};
}

void gw_slips_offer(GwSlips *slips, int doubt, const char *habit, GwSplice splice);
void gw_slips_offer_both(GwSlips *slips, int doubt, GwSplice first, GwSplice second);

/* Those of data/menders/slips.txt: one sign or word for another, and each language's own traps. */
void gw_slips_of_spelling(GwSlips *slips, const GwLanguage *language);
/* A wrong number, string, variable or pair of them, and a value that is off by one. */
void gw_slips_of_values(GwSlips *slips);
/* A wrong test, and a statement that is missing, misplaced or one too many. */
void gw_slips_of_flow(GwSlips *slips);
