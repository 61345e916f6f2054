/* Reading files without being flooded, and writing them without ever leaving half of one. */
#pragma once

#include "core/base/cancel.h"

enum { GW_MAX_FILE_BYTES = 16 << 20 };

gboolean gw_check_input_size(gsize size, GError **error);

/* "-" is standard input. Stops as soon as the limit is passed, so endless input is refused too. */
GBytes *gw_file_read(const char *path, const GwCancel *cancel, GError **error);

/*
 * Replaces a file in one step: whatever goes wrong, the old content or the new is there, whole. A symbolic
 * link is followed and permissions are kept, neither of which g_file_set_contents() does. Devices, pipes and
 * descriptors are written in place, and "-" is standard output.
 */
gboolean gw_file_write(const char *path, GBytes *content, const GwCancel *cancel, GError **error);

/* The same, for content that is made bit by bit. A producer need not say why a write to the sink failed. */
typedef struct GwSink GwSink;
typedef gboolean (*GwProducer)(GwSink *sink, gpointer data, GError **error);
gboolean gw_file_produce(const char *path, GwProducer producer, gpointer data, const GwCancel *cancel,
                         GError **error);
gboolean gw_sink_write(GwSink *sink, gconstpointer data, gsize size);
