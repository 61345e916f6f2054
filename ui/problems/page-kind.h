/* What a problem adds to the window. Everything else on a page is made from its GwProblem and its painter. */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/document.h"

typedef struct {
    const char *title;
    const char *file; /* in data/examples */
} GwExample;

typedef struct {
    const GwProblem *problem;
    const GwExample *examples; /* ends with an empty one; NULL where the samples are the examples */
    int caption_lines;
    /* These may be NULL, or give the type of a GwPane: its own controls for the side panel, and what the
     * action "view.cover" shows in place of the whole document. */
    GType (*controls)(void);
    GType (*cover)(void);
} GwPageKind;

const GwPageKind *gw_page_kind_for(const GwProblem *problem);

/* They count from 0, and the first is shown at the start. Past the last, the title is empty. */
GwPhrase gw_example_title(const GwProblem *problem, int index);
GwScenario *gw_example_read(const GwProblem *problem, int index);
GwDocument *gw_example_open(const GwProblem *problem, int index);
