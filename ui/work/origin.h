/* Where a document was read from, or last written. */
#pragma once

#include "core/formats/formats.h"

typedef struct {
    char *path; /* NULL for none */
    GwFormat format;
    char *digest; /* of the file's bytes then, to notice a change by someone else */
} GwOrigin;

GwOrigin gw_origin_copy(const GwOrigin *origin);
void gw_origin_clear(GwOrigin *origin);

/* Notes that the file holds these bytes. */
void gw_origin_set_content(GwOrigin *origin, GBytes *content);
gboolean gw_origin_holds(const GwOrigin *origin, GBytes *content);
