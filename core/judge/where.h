/* Where a wrong program goes wrong. Its line borrows from the report's program. */
#pragma once

#include "core/model/scenario.h"
#include "core/source/source.h"

/* Cases that together show a part to be at fault. The problem's painter draws it. */
typedef struct {
    GwScenario *cases;
    int focus;
    GBytes *shared; /* what they have in common, in the problem's own terms */
} GwProof;

typedef struct {
    GwSourceLine line; /* none if it cannot be told */
    char *says;        /* follows "wise.py:29: "; NULL where there is no line */
    int step;          /* in a recording of the failing input; or -1 */

    gboolean is_the_advice; /* so the report has said it already */

    /* May be NULL, or what the line reads after a small change that passes the small inputs. No line break.
     */
    char *mended_line;

    /* Where a program has several parts, the one at fault. Else both are NULL. */
    struct {
        const char *part; /* a keyword */
        char *says;       /* may have several lines */
        GwProof *proof;   /* may be NULL */
    } blame;
} GwWhere;

/* "wise.py:29: it reached…", and whose fault it is, a line each. NULL if there is nothing to say. Takes NULL.
 */
char *gw_where_text(const GwWhere *where);
/* Appends the members "where" and "blame". Takes NULL. */
void gw_where_append_json(const GwWhere *where, GString *out);

void gw_where_free(GwWhere *where);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWhere, gw_where_free)
