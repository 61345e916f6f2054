#include "ui/document/origin.h"

#include "core/base/files.h"

GwOrigin gw_origin_copy(const GwOrigin *origin)
{
    return (GwOrigin){g_strdup(origin->path), origin->format, g_strdup(origin->digest)};
}

void gw_origin_clear(GwOrigin *origin)
{
    g_free(origin->path);
    g_free(origin->digest);
    *origin = (GwOrigin){0};
}

static char *digest_of(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
}

void gw_origin_set_content(GwOrigin *origin, GBytes *content)
{
    g_free(origin->digest);
    origin->digest = digest_of(content);
}

gboolean gw_origin_has_changed(const GwOrigin *origin, const GwCancel *cancel)
{
    if (origin->digest == NULL || !g_file_test(origin->path, G_FILE_TEST_EXISTS))
        return FALSE;
    g_autoptr(GBytes) now = gw_file_read(origin->path, cancel, NULL);
    g_autofree char *digest = now != NULL ? digest_of(now) : NULL;
    return g_strcmp0(digest, origin->digest) != 0 && !gw_cancelled(cancel);
}
