#include "app/cli/limits.h"

#include <locale.h>

#include "app/cli/cli.h"
#include "core/formats/encoding.h"

enum { LONGEST_SECONDS = 3600, MOST_MEMORY_MIB = 65536, MOST_OUTPUT_MIB = 1024 };

void gw_cli_limits_clear(GwCliLimits *limits)
{
    char *const texts[] = {limits->time, limits->wall,       limits->memory,      limits->output,
                           limits->seed, limits->input_name, limits->output_name, limits->encoding};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

void gw_cli_limits_add(GwCliLimits *limits, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"time-limit", 0, 0, G_OPTION_ARG_STRING, &limits->time,
         N_("CPU time for a run (1, or what the problem file says)"), "SECONDS"},
        {"no-extra-time", 0, 0, G_OPTION_ARG_NONE, &limits->no_extra_time,
         N_("Give no language more time than that"), NULL},
        {"wall-limit", 0, 0, G_OPTION_ARG_STRING, &limits->wall,
         N_("Time on the clock for a run (3 × CPU time + 1)"), "SECONDS"},
        {"memory-limit", 0, 0, G_OPTION_ARG_STRING, &limits->memory, N_("Memory for a run (512)"), "MIB"},
        {"output-limit", 0, 0, G_OPTION_ARG_STRING, &limits->output, N_("Output for a run (16)"), "MIB"},
        {"input-name", 0, 0, G_OPTION_ARG_FILENAME, &limits->input_name,
         N_("Also put the input in a file of this name"), "NAME"},
        {"output-name", 0, 0, G_OPTION_ARG_FILENAME, &limits->output_name,
         N_("Read the output from a file of this name"), "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &limits->seed, N_("The seed (1)"), "S"},
        GW_ENCODING_OPTION(&limits->encoding),
        GW_SANDBOX_OPTIONS(&limits->no_sandbox),
        {NULL},
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

gboolean gw_cli_seconds(const char *option, const char *text, int *milliseconds, GError **error)
{
    if (text == NULL)
        return TRUE;
    char *end = NULL;
    const double seconds = g_ascii_strtod(text, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= LONGEST_SECONDS))
        return gw_argument_fail(error, option, text, "0.001..3600");
    *milliseconds = (int)(seconds * 1000 + 0.5);
    return TRUE;
}

gboolean gw_cli_limits_read(const GwCliLimits *limits, GwCheck *check, GError **error)
{
    check->limits.is_confined = !limits->no_sandbox;
    check->wants_no_line = limits->no_line;
    check->extra_time = !limits->no_extra_time;
    check->files = (GwFileNames){limits->input_name, limits->output_name};
    check->encoding = limits->encoding;
    return gw_encoding_check(limits->encoding, error) &&
           gw_cli_seconds("time-limit", limits->time, &check->limits.cpu_ms, error) &&
           gw_cli_seconds("wall-limit", limits->wall, &check->limits.wall_ms, error) &&
           gw_argument_number("memory-limit", limits->memory, (GwRange){1, MOST_MEMORY_MIB},
                              &check->limits.memory_mib, error) &&
           gw_argument_number("output-limit", limits->output, (GwRange){1, MOST_OUTPUT_MIB},
                              &check->limits.output_mib, error) &&
           gw_cli_seed(limits->seed, &check->seed, error);
}

void gw_cli_speak_plainly(void)
{
    g_setenv("LANGUAGE", "C", TRUE);
    setlocale(LC_NUMERIC, "C");
}
