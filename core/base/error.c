#include "core/base/error.h"

#include "core/base/text.h"

typedef GwLocation GwErrorPrivate;

static void gw_error_private_init(GwErrorPrivate *location)
{
    *location = (GwLocation){0};
}

static void gw_error_private_copy(const GwErrorPrivate *from, GwErrorPrivate *to)
{
    *to = *from;
}

static void gw_error_private_clear(GwErrorPrivate *location)
{
}

G_DEFINE_EXTENDED_ERROR(GwError, gw_error)

gboolean gw_fail(GError **error, GwError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(GW_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean gw_fail_at(GError **error, GwError code, GwLocation location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    GError *failure = g_error_new_valist(GW_ERROR, (int)code, format, arguments);
    va_end(arguments);
    *gw_error_get_private(failure) = location;
    g_propagate_error(error, failure);
    return FALSE;
}

gboolean gw_fail_errno(GError **error, int number, const char *doing)
{
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(number), "%s: %s", doing,
                g_strerror(number));
    return FALSE;
}

gboolean gw_fail_cancelled(GError **error)
{
    return gw_fail(error, GW_ERROR_CANCELLED, _("Stopped."));
}

GwLocation gw_error_location(const GError *error)
{
    return error->domain == GW_ERROR ? *gw_error_get_private(error) : (GwLocation){0};
}

char *gw_error_describe(const GError *error, const char *name)
{
    const GwLocation location = gw_error_location(error);
    if (location.line == 0)
        return g_strdup_printf("%s: %s", name, error->message);
    return g_strdup_printf("%s:%d:%d: %s", name, location.line, location.column, error->message);
}
