/* The runs of numbers in a post, each with what the words before it say that it is. */
#pragma once

#include "core/base/error.h"
#include "core/model/catalog.h"

typedef enum { GW_LABEL_NONE, GW_LABEL_INPUT, GW_LABEL_ANSWER, GW_LABEL_OWN_ANSWER, GW_N_LABELS } GwLabel;

typedef struct {
    GString *text;
    GArray *starts; /* of gsize: where each of its lines is in the post */
    GwLabel label;
    gboolean is_headed; /* the label is all that its line says */
    gboolean
        stands_out; /* it has lines of its own, and is not just quoted in a sentence, or part of a program */
    gboolean has_numbers;
} GwPassage;

typedef struct {
    GPtrArray *passages; /* of GwPassage, in order */
    int other_lines;     /* that say something, and are in none */
} GwPassages;

/* In one pass. The text is valid UTF-8. */
GwPassages gw_passages_find(const char *text, gsize size, const GPtrArray *problems);
void gw_passages_clear(GwPassages *passages);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwPassages, gw_passages_clear)

/* From a place in a passage's text to the same in the post. */
GwLocation gw_passage_locate(const GwPassage *passage, GwLocation location, const char *post, gsize size);
