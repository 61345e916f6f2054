#include "ui/work/origin.h"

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

gboolean gw_origin_holds(const GwOrigin *origin, GBytes *content)
{
    g_autofree char *digest = digest_of(content);
    return g_strcmp0(digest, origin->digest) == 0;
}
