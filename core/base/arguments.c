#include "core/base/arguments.h"

#include "core/base/error.h"
#include "core/base/text.h"

gboolean gw_argument_fail(GError **error, const char *option, const char *text, const char *expected)
{
    return gw_fail(error, GW_ERROR_INPUT, _("--%s: found “%s”, expected %s"), option,
                   gw_excerpt(text, strlen(text)).text, expected);
}

gboolean gw_argument_number(const char *option, const char *text, GwRange range, int *value, GError **error)
{
    gint64 number = *value;
    if (text != NULL && !g_ascii_string_to_signed(text, 10, range.min, range.max, &number, NULL))
        return gw_argument_fail(error, option, text, gw_range_name(range).text);
    *value = (int)number;
    return TRUE;
}

char *gw_argument_display_name(const char *path)
{
    return g_str_equal(path, "-") ? g_strdup("<stdin>") : g_filename_display_name(path);
}

char *gw_argument_output_name(const char *path)
{
    return g_str_equal(path, "-") ? g_strdup("<stdout>") : g_filename_display_name(path);
}

GwExit gw_exit_for(const GError *error)
{
    return g_error_matches(error, GW_ERROR, GW_ERROR_VERDICT) ? GW_EXIT_VERDICT : GW_EXIT_UNUSABLE;
}
