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
    const GwExample *examples; /* ends with an empty one; the first is shown at the start */
    int caption_lines;
    /* Controls of its own for the side panel. May be NULL. */
    GtkWidget *(*controls_new)(GwDocument *document);
} GwPageKind;

const GwPageKind *gw_page_kind_for(const GwProblem *problem);

GwDocument *gw_example_open(const GwExample *example);
