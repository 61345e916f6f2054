/* Where a document was read from, or last written. */
#pragma once

#include "core/base/cancel.h"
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

/* Reads the file to see whether it holds other bytes by now. One that is gone has nothing to lose. */
gboolean gw_origin_has_changed(const GwOrigin *origin, const GwCancel *cancel);
